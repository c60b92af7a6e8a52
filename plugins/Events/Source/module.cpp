#include "runtime/plugin/module.h"

// The scene generators that need this plugin call its functions, so it registers nothing.
void nearmiss_start_module(nearmiss::ModuleContext& /*context*/) {}
