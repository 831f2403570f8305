// JSON as Python writes it, which no JSON library does: in order, indented, with NaN and Infinity as bare
// words.
#pragma once

#include "model/dump.h"

namespace analysis {

// Keys, and their values as JSON.
using JsonFields = std::vector<std::pair<std::string, std::string>>;

std::string jsonString(std::string_view text);
// These give no spaces or line breaks.
std::string jsonList(const std::vector<std::string>& items);
std::string jsonObject(const JsonFields& fields);
std::string jsonStack(const model::Dump& dump, std::uint32_t stack);

// Lays out JSON afresh, a member on each line, as if it stood `depth` levels deep.
std::string indentedJson(std::string_view json, std::size_t width, std::size_t depth = 0);

} // namespace analysis
