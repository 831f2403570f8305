// The stages of moving a model to another device, in the order in which people go through them.
#pragma once

#include <cstdint>

namespace model {

enum class Stage : std::uint8_t { Migration, Config, Monitor, Precheck, Accuracy, Speed };

} // namespace model
