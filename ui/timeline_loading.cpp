#include "ui/timeline_loading.h"

#include "importers/digest/digest_loader.h"
#include "model/parallel.h"

namespace ui {

std::int64_t bytesOf(const model::Rank& rank) {
    constexpr std::int64_t bytesForASlice = 80; // with its share of the flows, launches and counters
    return bytesForASlice * rank.slices.size();
}

void TimelineLoading::load(const JobPtr& job, const std::vector<std::size_t>& members,
                           const std::function<void()>& done) {
    cancel();
    ++m_requests;
    std::vector<std::pair<std::size_t, model::DigestPtr>> wanted;
    for (const std::size_t member : members) {
        RankSlot& slot = job->members[member];
        slot.lastRequest = m_requests;
        if (!slot.rank && !std::exchange(slot.fetching, true))
            wanted.emplace_back(member, slot.digest);
    }
    if (wanted.empty())
        return done();
    m_task.run(
        [sources = job->sources, wanted, threads = m_threads](const std::stop_token& stop) {
            std::vector<importers::Loaded> loaded(wanted.size());
            const int each = std::max(1, threads / static_cast<int>(wanted.size()));
            model::parallelFor(wanted.size(), threads, [&](std::size_t index) {
                loaded[index] = importers::loadTimeline(sources, wanted[index].first,
                                                        wanted[index].second.get(), {each, stop});
            });
            return loaded;
        },
        [this, job, wanted, done](const std::vector<importers::Loaded>& loaded) {
            for (std::size_t index = 0; index < wanted.size(); ++index) {
                RankSlot& slot = job->members[wanted[index].first];
                slot.fetching = false;
                slot.rank = slot.rank ? slot.rank : loaded[index].rank;
                if (!slot.rank) // otherwise its digest has said it all
                    job->addDiagnostics(loaded[index].diagnostics);
            }
            keepToBudget();
            Q_EMIT ranksChanged(job);
            Q_EMIT progressed();
            done();
        });
    Q_EMIT progressed();
}

// The least recently asked for go first. What was asked for last stays, whatever its size.
void TimelineLoading::keepToBudget() {
    std::vector<std::pair<RankSlot*, JobPtr>> held;
    std::int64_t bytes = 0;
    for (const JobPtr& job : m_jobs) {
        for (RankSlot& slot : job->members) {
            bytes += slot.rank ? bytesOf(*slot.rank) : 0;
            if (slot.rank && slot.digest && slot.lastRequest < m_requests)
                held.emplace_back(&slot, job);
        }
    }
    std::ranges::stable_sort(held, {},
                             [](const std::pair<RankSlot*, JobPtr>& own) { return own.first->lastRequest; });
    std::set<JobPtr> changed;
    for (auto next = held.begin(); bytes > budgetBytes && next != held.end(); ++next) {
        bytes -= bytesOf(*std::exchange(next->first->rank, nullptr));
        changed.insert(next->second);
    }
    for (const JobPtr& job : changed)
        Q_EMIT ranksChanged(job);
}

void TimelineLoading::cancel() {
    m_task.cancel();
    for (const JobPtr& job : m_jobs) {
        for (RankSlot& slot : job->members)
            slot.fetching = false;
    }
}

} // namespace ui
