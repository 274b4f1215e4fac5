/* The former name of wording.h. */
#include "commands/numbers_countdown/wording.h"
