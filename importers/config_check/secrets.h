// Masks passwords, tokens and keys, so that they never reach the model.
#pragma once

#include "model/config_check.h"

namespace importers::config {

// Two masked values are still equal only if they were before.
void maskVariable(const std::string& name, model::config::Value& value);
// More lenient with names, as a model has settings such as eos_token and key_size.
void maskParameter(const std::string& name, model::config::Value& value);

} // namespace importers::config
