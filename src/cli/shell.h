/* What was declared here is now in command.h. */
#include "cli/command.h"
