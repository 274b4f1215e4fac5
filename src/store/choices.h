/* What was last chosen in the menu, as lines. They are a convenience, so a failure is ignored. */
#ifndef STORE_CHOICES_H
#define STORE_CHOICES_H

#include "base/text.h"

void choices_read(struct text *lines);
void choices_write(const char *lines);

#endif
