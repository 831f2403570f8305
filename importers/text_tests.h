// The model's tests of a name against lists of words, without their namespace.
#pragma once

#include "model/text_tests.h"

namespace importers {

using model::Choices;
using model::containsAnyOf;
using model::isAnyOf;
using model::lowerAscii;
using model::startsWithAnyOf;

} // namespace importers
