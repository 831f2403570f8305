// The ranks of a group. Each of N ranks lists the whole job, so equal lists share their memory, or a job
// would take N² of it.
#pragma once

#include <memory>
#include <vector>

namespace model {

class RankList {
public:
    RankList() = default;
    RankList(std::vector<int> numbers);
    RankList(std::initializer_list<int> numbers) : RankList(std::vector(numbers)) {}

    const std::vector<int>& numbers() const;
    auto begin() const { return numbers().begin(); }
    auto end() const { return numbers().end(); }
    std::size_t size() const { return numbers().size(); }
    bool empty() const { return numbers().empty(); }
    int operator[](std::size_t place) const { return numbers()[place]; }
    bool operator==(const RankList& other) const { return numbers() == other.numbers(); }

private:
    std::shared_ptr<const std::vector<int>> m_numbers;
};

} // namespace model
