// The sources: a profile's timelines, and the bridge to any Table.
#pragma once

#include "analysis/query/slice_ids.h"
#include "analysis/query/source.h"
#include "analysis/scope.h"

namespace analysis::query {

struct QueriedRank : model::RankOnAxis {
    std::int64_t base = 0; // of its ids
    std::vector<std::string> trackTitles;

    Value idOf(model::SliceId id) const { return id != model::noSlice ? Value{base + id} : Value{}; }
    // Null unless exactly one id is wanted, and that is a slice of this rank.
    std::optional<model::SliceId> onlySlice(const Wanted& id) const {
        return id.low == id.high && id.low >= base && id.low - base < rank->slices.size()
                   ? std::optional(static_cast<model::SliceId>(id.low - base))
                   : std::nullopt;
    }
};

struct Timelines {
    Timelines(Scope chosen, SliceIds& ids) : scope(std::move(chosen)) {
        for (const model::RankOnAxis& on : scope.ranks) {
            QueriedRank& own = ranks.emplace_back(QueriedRank{on, ids.baseOf(on.rank)});
            for (const model::Track& track : on.rank->tracks)
                own.trackTitles.push_back(on.rank->trackTitle(track));
        }
    }
    Field rankField(bool ordered = false) const {
        return {"rank", model::Unit::Id, 0.9 / static_cast<double>(std::max<std::size_t>(1, ranks.size())),
                true, ordered};
    }

    Scope scope;
    std::vector<QueriedRank> ranks;
};

using TimelinesPtr = std::shared_ptr<const Timelines>;

// The first three are what `info` counts under those names.
enum class SliceChoice { Slices, Kernels, Instants, Derived };

SourcePtr sliceSource(const TimelinesPtr& timelines, SliceChoice choice);
SourcePtr counterSource(const TimelinesPtr& timelines);
SourcePtr flowSource(const TimelinesPtr& timelines);
model::Table tracksTable(const TimelinesPtr& timelines);

// The table's evidence is a further column, slice_id.
SourcePtr tableSource(model::Table table, const std::shared_ptr<SliceIds>& ids);

} // namespace analysis::query
