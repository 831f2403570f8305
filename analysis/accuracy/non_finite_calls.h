// What a call's name says about the NaN and Inf that it may hold without fault.
#pragma once

#include "model/dump.h"

namespace analysis {

enum class CallHabit : std::uint8_t {
    Plain,      // hands a mask's infinity on
    Mixes,      // sums over elements, so a mask that goes in spoils the result
    Shifts,     // adds or subtracts, which may push a mask's lowest number over the limit
    Softmax,    // likewise
    Moves,      // a view, a copy or a cast
    Fills,      // writes the number that it is given
    Allocates,  // returns memory as it was
    Overwrites, // ignores what its first input held
    Patches,    // writes a part of its first input
    Attention,  // returns the softmax's statistics beside its result
    Sends,      // a collective whose inputs are all data
    Gathers,    // a collective that is also given a buffer to fill
    Receives,   // a collective whose tensors may all be buffers
};

inline bool isCollective(CallHabit habit) {
    return habit >= CallHabit::Sends;
}

// The last part of a stem, in lower case and without underscores, so that both frameworks spell it alike.
std::string plainOperation(std::string_view stem);
CallHabit habitOf(std::string_view stem, model::CallKind kind);

// The largest finite number of a floating-point dtype, in either framework's spelling.
std::optional<double> dtypeLimit(std::string_view dtype);
// Whether it is one of the very low numbers that masks use in place of -Inf.
bool isMaskNumber(double number);

} // namespace analysis
