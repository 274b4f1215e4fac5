/*
 * Writes a worksheet as HTML. It holds only numbers and our own words, so nothing needs escaping.
 * The sizes put eight puzzles on a page of Letter, which is the shorter paper, and the widths suit
 * A4, which is the narrower. Puzzles are inline blocks, which every browser keeps in one piece.
 */
#include "commands/numbers_countdown/tools/page.h"

#include <inttypes.h>
#include <string.h>

#include "commands/numbers_countdown/numbers_countdown.h"
#include "commands/numbers_countdown/wording.h"

static const char head[] =
    "<!doctype html>\n"
    "<html lang=\"en\">\n"
    "<head>\n"
    "<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width\">\n"
    "<title>Number puzzles</title>\n"
    "<style>\n"
    "@page { margin: 14mm }\n"
    "body { max-width: 182mm; margin: 0 auto; font: 11pt/1.35 sans-serif;\n"
    "  color: #000; background: #fff }\n"
    "@media screen { body { padding: 10mm } .key { margin-top: 20mm } }\n"
    "header { display: flex; align-items: baseline; gap: 3mm }\n"
    "h1 { margin: 0 auto 0 0; font-size: 18pt }\n"
    "h1 small { margin-left: 2mm; font-size: 8pt; font-weight: normal }\n"
    ".name { width: 70mm; border-bottom: 0.3mm solid }\n"
    "p { margin: 2mm 0 }\n"
    ".puzzles { font-size: 0; widows: 1; orphans: 1 }\n"
    ".puzzle { display: inline-block; box-sizing: border-box; width: calc(50% - 2mm);\n"
    "  margin: 2mm 1mm 0; padding: 2mm 3mm 3mm; border: 0.3mm solid; border-radius: 3mm;\n"
    "  vertical-align: top; font-size: 12pt; break-inside: avoid; page-break-inside: avoid }\n"
    ".puzzle h2 { margin: 0; font-size: 12pt; font-weight: normal; line-height: 9mm }\n"
    ".puzzle h2 b { font-size: 22pt }\n"
    ".tiles { display: flex; flex-wrap: wrap; gap: 1mm; margin-top: 1mm }\n"
    ".tiles b { box-sizing: border-box; min-width: 11.5mm; padding: 0 0.8mm; border: 0.5mm solid;\n"
    "  border-radius: 1.5mm; font-size: 16pt; line-height: 10.5mm; text-align: center }\n"
    ".puzzle hr { height: 6.4mm; margin: 0; border: 0; border-bottom: 0.2mm dotted #777 }\n"
    ".key { break-before: page; page-break-before: always }\n"
    ".answer { padding: 0.5mm 0; border-bottom: 0.2mm solid #999;\n"
    "  break-inside: avoid; page-break-inside: avoid }\n"
    "</style>\n"
    "</head>\n"
    "<body>";

static const char *instructions(const struct games_rounds_rules *rules)
{
    if (rules->kind == GAMES_ROUNDS_24)
        return "Make 24 with + − × and ÷. Use every number, once each.";
    if (rules->level == GAMES_LEVEL_STARTER)
        return CHILD_RULES(STARTER_WAYS) " You do not have to use them all.";
    if (rules->level == GAMES_LEVEL_CHILD)
        return CHILD_RULES(CHILD_WAYS) " You do not have to use them all.";
    return "Make each target with + − × and ÷, or get as near as you can. Use each tile at most "
           "once. Every step must give a positive whole number. Show your working.";
}

void page_open(struct report *report, const struct games_rounds_rules *rules, const char *label)
{
    say_text(report, head);
    say(report,
        "<header><h1>Number puzzles <small>%s</small></h1>Name "
        "<span class=\"name\">&nbsp;</span></header>",
        label);
    say(report, "<p>%s</p>\n<div class=\"puzzles\">", instructions(rules));
}

void page_add_puzzle(struct report *report, int64_t number, const struct games_puzzle *puzzle)
{
    struct text tiles = {0};
    for (int i = 0; i < puzzle->tile_count; i++)
        text_printf(&tiles, "%s<b>%" PRId64 "</b>", i > 0 ? " " : "", puzzle->tiles[i]);
    say(report,
        "<section class=\"puzzle\"><h2>%" PRId64 ". Make <b>%" PRId64 "</b></h2>"
        "<div class=\"tiles\">%s</div><hr><hr><hr><hr></section>",
        number, puzzle->target, tiles.bytes);
    text_free(&tiles);
}

void page_open_key(struct report *report, const char *label)
{
    say_text(report, "</div>\n<div class=\"key\">");
    say(report, "<header><h1>Answers <small>%s</small></h1></header>", label);
}

/* On paper a hyphen is too short for a minus. */
static void add_printed(struct text *html, const char *words)
{
    struct text typeset = {0};
    add_typeset(&typeset, words, true);
    const char *at = typeset.bytes;
    for (const char *minus = NULL; (minus = strstr(at, " - ")) != NULL; at = minus + strlen(" - "))
        text_printf(html, "%.*s − ", (int)(minus - at), at);
    text_put(html, at);
    text_free(&typeset);
}

void page_add_answer(struct report *report, int64_t number, const struct games_puzzle *puzzle,
                     const struct games_advice *advice)
{
    const struct games_solution *best = &advice->easiest;
    struct text html = {0};
    text_printf(&html, "<div class=\"answer\"><p>%" PRId64 ". Make %" PRId64 " from %s: &nbsp; <b>",
                number, puzzle->target, tiles_text(puzzle).text);
    add_printed(&html, best->expression);
    text_printf(&html, " = %" PRId64 "</b>%s<br>", best->value,
                best->distance > 0 ? ", the nearest possible" : "");
    add_printed(&html, advice->reason);
    say(report, "%s</p></div>", html.bytes);
    text_free(&html);
}

void page_close(struct report *report)
{
    say_text(report, "</div>\n</body>\n</html>");
}
