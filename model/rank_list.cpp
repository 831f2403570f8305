#include "model/rank_list.h"

#include <algorithm>
#include <array>

namespace model {

// Ranks are read in order, so the long lists that a thread met last are the ones that come again.
RankList::RankList(std::vector<int> numbers) {
    constexpr std::size_t shortestShared = 64;
    thread_local std::array<std::weak_ptr<const std::vector<int>>, 32> recent;
    if (numbers.size() < shortestShared) {
        m_numbers = std::make_shared<const std::vector<int>>(std::move(numbers));
        return;
    }
    const auto found = std::find_if(recent.begin(), recent.end() - 1, [&](const auto& known) {
        m_numbers = known.lock();
        return m_numbers && *m_numbers == numbers;
    });
    if (found == recent.end() - 1)
        *found = m_numbers = std::make_shared<const std::vector<int>>(std::move(numbers));
    std::rotate(recent.begin(), found, found + 1);
}

const std::vector<int>& RankList::numbers() const {
    static const std::vector<int> none;
    return m_numbers ? *m_numbers : none;
}

} // namespace model
