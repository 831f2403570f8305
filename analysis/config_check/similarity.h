// How alike two texts are, exactly as Python's difflib has it, since msprobe's verdicts depend on that.
#pragma once

#include <cstdint>
#include <string>

namespace analysis::config {

// The work grows with the square of the number of names, so one comparison of packs gets a budget for it.
class Similarity {
public:
    // From 0 to 1, and not the same both ways round. It is 0 for unequal texts once the budget is spent.
    double operator()(const std::string& a, const std::string& b);
    // For work that decides without a ratio. Returns whether the budget lasts.
    bool spend(std::int64_t steps) { return (m_stepsLeft -= steps) >= 0; }
    bool isSpent() const { return m_stepsLeft < 0; }

private:
    std::int64_t m_stepsLeft = 2'000'000'000;
};

} // namespace analysis::config
