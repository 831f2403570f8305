// Idle time in words and as tables.
#include "analysis/overview/idle_time.h"
#include "analysis/words.h"

#include <numeric>

namespace analysis {
namespace {

model::SliceRef evidenceOfGap(const model::RankPtr& rank, const IdlePiece& piece) {
    return {rank, piece.next != model::noSlice ? piece.next : piece.host};
}

model::Table gapsTable(const model::RankPtr& rank, std::vector<IdlePiece> pieces) {
    std::ranges::stable_sort(pieces, std::greater{}, &IdlePiece::durationNs);
    model::TableOf<IdlePiece> of("gaps", std::move(pieces));
    of.add("next", Words::tr("Work after the gap"), model::Unit::Text, [rank](const IdlePiece& piece) {
        return model::knownText(piece.next != model::noSlice ? rank->name(piece.next) : "");
    });
    of.add("idle_ns", Words::tr("Idle"), model::Unit::Duration, &IdlePiece::durationNs).bar = true;
    of.add("start_ns", "", model::Unit::ClockTime, &IdlePiece::gapStartNs);
    of.table.sortedBy = "idle_ns";
    of.table.evidence = of.byRow([rank](const IdlePiece& piece) { return evidenceOfGap(rank, piece); });
    return std::move(of.table);
}

} // namespace

std::string causeName(IdleCause cause, bool onHost) {
    switch (cause) {
    case IdleCause::LateLaunch: return onHost ? Words::tr("Python") : Words::tr("Late launch");
    case IdleCause::Sync: return Words::tr("Blocking sync");
    case IdleCause::DataLoading: return Words::tr("Data loading");
    case IdleCause::GarbageCollection: return Words::tr("Garbage collection");
    case IdleCause::Compilation: return Words::tr("Compilation");
    case IdleCause::StreamWait: return Words::tr("Wait on another stream");
    case IdleCause::BetweenKernels: return Words::tr("Between kernels");
    case IdleCause::Unknown: break;
    }
    return Words::tr("Launch not recorded");
}

std::string causeId(IdleCause cause) {
    constexpr const char* ids[] = {"late_launch", "sync",        "data_loading",    "gc",
                                   "compilation", "stream_wait", "between_kernels", "unknown"};
    return ids[static_cast<std::size_t>(cause)];
}

model::Table idleTable(const std::vector<std::shared_ptr<const IdleTime>>& all,
                       std::optional<IdleCause> only) {
    using model::Unit;
    struct Row {
        std::shared_ptr<const IdleTime> idle;
        const IdleGroup* group;
    };
    std::vector<Row> rows;
    for (const std::shared_ptr<const IdleTime>& idle : all) {
        for (const IdleGroup& group : idle->groups) {
            if (!only || group.cause == only)
                rows.push_back({idle, &group});
        }
    }
    std::ranges::stable_sort(rows, std::greater{}, [](const Row& row) { return row.group->totalNs; });
    model::TableOf<Row> of("idle", std::move(rows));
    of.add("host_code", Words::tr("The host ran"), Unit::Text, [](const Row& row) {
        const bool byHost = row.group->cause < IdleCause::StreamWait;
        return !row.group->code.empty() ? row.group->code
               : byHost                 ? Words::tr("(Python between operators)")
                                        : Words::tr("(no host code in particular)");
    });
    of.add("cause", "", Unit::Text, [](const Row& row) { return causeId(row.group->cause); });
    of.add("cause_text", Words::tr("Cause"), Unit::Text,
           [](const Row& row) { return causeName(row.group->cause, row.idle->onHost); });
    of.add("idle_ns", Words::tr("Idle"), Unit::Duration, [](const Row& row) {
          return row.group->totalNs;
      }).bar = true;
    of.add("share", Words::tr("Share"), Unit::Share, [](const Row& row) {
        return model::shareOf(row.group->totalNs,
                              std::reduce(row.idle->byCauseNs.begin(), row.idle->byCauseNs.end()));
    });
    of.add("gaps", Words::tr("Gaps"), Unit::Count, [](const Row& row) { return row.group->pieces.size(); });
    of.add("max_ns", Words::tr("Longest"), Unit::Duration,
           [](const Row& row) { return row.group->pieces.front().durationNs; });
    const bool hasLines = std::ranges::any_of(all, [](const auto& idle) {
        return std::ranges::any_of(idle->groups, [](const IdleGroup& group) { return !group.line.empty(); });
    });
    of.add("python", hasLines ? Words::tr("Python code") : "", Unit::Text,
           [](const Row& row) { return model::knownText(row.group->line); });
    of.add("rank", all.size() > 1 ? Words::tr("Rank") : "", Unit::Id,
           [](const Row& row) { return row.idle->rank->number; });
    of.add("step", "", Unit::Id, [](const Row& row) { return row.idle->step; });
    of.table.sortedBy = "idle_ns";
    of.table.evidence =
        of.byRow([](const Row& row) { return evidenceOfGap(row.idle->rank, row.group->pieces.front()); });
    of.table.children = of.byRow([](const Row& row) { return gapsTable(row.idle->rank, row.group->pieces); });
    return std::move(of.table);
}

} // namespace analysis
