// Counters and flows, straight from their lists, which are sorted by time; and the tracks.
#include "analysis/query/sources.h"

namespace analysis::query {
namespace {

// Walks stretches of the ranks' lists.
class SeriesCursor : public Cursor {
public:
    explicit SeriesCursor(const Timelines& timelines) : m_timelines(timelines) {}

    void start(const std::vector<Wanted>& wanted, const std::vector<Ordering>&) final {
        m_parts.clear();
        m_nextPart = 0;
        m_at = {};
        std::int64_t lists = 0;
        for (const QueriedRank& on : m_timelines.ranks) {
            for (std::size_t list = 0; list < listCount(*on.rank); ++list, ++lists) {
                if (!wanted[rankAt].admits(on.rank->number))
                    continue;
                const auto [begin, end] = stretchOf(on, list, wanted);
                if (begin < end)
                    m_parts.push_back({&on, list, lists << 32, begin, end});
            }
        }
    }

    bool next() final {
        do {
            if (++m_at.index >= m_at.end) {
                if (m_nextPart == m_parts.size())
                    return false;
                m_at = m_parts[m_nextPart++];
            }
            ++visited;
        } while (!isInScope());
        return true;
    }

protected:
    static constexpr std::size_t nameAt = 0;
    static constexpr std::size_t rankAt = 1;
    using Places = std::pair<std::size_t, std::size_t>;
    struct Part {
        const QueriedRank* on = nullptr;
        std::size_t list = 0;
        std::int64_t firstRowId = 0;
        std::size_t index = 0;
        std::size_t end = 0;
    };

    template <typename List, typename TimeOf>
    static Places placesAt(const List& list, const Wanted& time, const TimeOf& timeOf) {
        return {std::ranges::lower_bound(list, time.low, {}, timeOf) - list.begin(),
                std::ranges::upper_bound(list, time.high, {}, timeOf) - list.begin()};
    }
    virtual std::size_t listCount(const model::Rank& rank) const = 0;
    virtual Places stretchOf(const QueriedRank& on, std::size_t list, const std::vector<Wanted>& wanted) = 0;
    virtual bool isInScope() const = 0;
    const model::Rank& rank() const { return *m_at.on->rank; }

    const Timelines& m_timelines;
    Part m_at;

private:
    std::vector<Part> m_parts;
    std::size_t m_nextPart = 0;
};

class SampleCursor final : public SeriesCursor {
public:
    using SeriesCursor::SeriesCursor;
    enum : std::size_t { Process = 2, Time, Amount, ItsUnit, Step, Derived, AxisTime };

    static std::vector<Field> fields(const Timelines& timelines) {
        using model::Unit;
        return {{"name", Unit::Text, 0.05},
                timelines.rankField(),
                {"process", Unit::Text, 0.3},
                {"time_ns", Unit::ClockTime, 1e-5, true},
                {"value", Unit::Number},
                {"unit"},
                {"step", Unit::Id},
                {"derived", Unit::Id},
                {"axis_time_ns", Unit::AxisTime, 1e-5, true}};
    }

    Value value(std::size_t field) override {
        const model::Process& process = rank().processes[counter().process];
        switch (field) {
        case nameAt: return counter().name;
        case rankAt: return knownValue(rank().number);
        case Process: return process.name;
        case Time: return sample().timeNs;
        case Amount: return sample().value;
        case ItsUnit: return knownValue(counter().unit);
        case Step: return stepValue(rank().stepAt(sample().timeNs));
        case Derived: return std::int64_t{process.derived ? 1 : 0};
        default: return sample().timeNs - m_at.on->shiftNs;
        }
    }
    std::int64_t rowId() const override { return m_at.firstRowId + static_cast<std::int64_t>(m_at.index); }

private:
    const model::Counter& counter() const { return rank().counters[m_at.list]; }
    const model::CounterSample& sample() const { return counter().samples()[m_at.index]; }
    std::size_t listCount(const model::Rank& of) const override { return of.counters.size(); }
    bool isInScope() const override { return m_timelines.scope.includesTime(rank(), sample().timeNs); }

    Places stretchOf(const QueriedRank& on, std::size_t list, const std::vector<Wanted>& wanted) override {
        const model::Counter& own = on.rank->counters[list];
        if (!wanted[nameAt].admitsText(own.name) ||
            !wanted[Process].admitsText(on.rank->processes[own.process].name))
            return {};
        return placesAt(own.samples(), wanted[Time].with(wanted[AxisTime], on.shiftNs),
                        &model::CounterSample::timeNs);
    }
};

class ArrowCursor final : public SeriesCursor {
public:
    using SeriesCursor::SeriesCursor;
    enum : std::size_t { FromName = 2, ToName, Start, End, Step, From, To };

    static std::vector<Field> fields(const Timelines& timelines) {
        using model::Unit;
        return {{"name", Unit::Text, 0.3},
                timelines.rankField(),
                {"from_name"},
                {"to_name"},
                {"start_ns", Unit::ClockTime, 1e-5, true},
                {"end_ns", Unit::ClockTime, 1e-5, true},
                {"step", Unit::Id},
                {"from_slice_id", Unit::Id, 1e-7},
                {"to_slice_id", Unit::Id, 1e-7}};
    }

    Value value(std::size_t field) override {
        switch (field) {
        case nameAt: return set().name;
        case rankAt: return knownValue(rank().number);
        case FromName: return rank().name(flow().from);
        case ToName: return rank().name(flow().to);
        case Start: return rank().slices.startNs[flow().from];
        case End: return rank().slices.startNs[flow().to];
        case Step: return stepValue(rank().stepOf(flow().from));
        default: return m_at.on->idOf(field == From ? flow().from : flow().to);
        }
    }

    // Its place by source. Of arrows that are alike, the nth in one order is the nth in the other.
    std::int64_t rowId() const override {
        std::size_t index = m_at.index;
        if (m_byTarget) {
            const auto firstAlike = [&](const std::vector<model::Flow>& list,
                                        model::SliceId model::Flow::*end) {
                const auto timeOf = [&](model::Flow own) { return rank().slices.startNs[own.*end]; };
                return std::ranges::lower_bound(list, timeOf(flow()), {}, timeOf);
            };
            auto earlier = std::count(firstAlike(set().byTarget, &model::Flow::to),
                                      set().byTarget.begin() + static_cast<std::ptrdiff_t>(index), flow());
            index = static_cast<std::size_t>(
                std::find_if(firstAlike(set().bySource, &model::Flow::from), set().bySource.end(),
                             [&](model::Flow own) { return own == flow() && earlier-- == 0; }) -
                set().bySource.begin());
        }
        return m_at.firstRowId + static_cast<std::int64_t>(index);
    }

private:
    const model::FlowSet& set() const { return rank().flows[m_at.list]; }
    model::Flow flow() const { return (m_byTarget ? set().byTarget : set().bySource)[m_at.index]; }
    std::size_t listCount(const model::Rank& of) const override { return of.flows.size(); }
    bool isInScope() const override { return m_timelines.scope.includes(rank(), flow().from); }

    Places stretchOf(const QueriedRank& on, std::size_t list, const std::vector<Wanted>& wanted) override {
        const model::FlowSet& own = on.rank->flows[list];
        const model::Slices& slices = on.rank->slices;
        m_byTarget =
            wanted[From].isAny() && (!wanted[To].isAny() || (wanted[Start].isAny() && !wanted[End].isAny()));
        const Wanted& id = wanted[m_byTarget ? To : From];
        const std::optional<model::SliceId> only = on.onlySlice(id);
        if (!wanted[nameAt].admitsText(own.name) || (!only && id.low >= id.high))
            return {};
        return placesAt(m_byTarget ? own.byTarget : own.bySource,
                        only ? Wanted{slices.startNs[*only], slices.startNs[*only]}
                             : wanted[m_byTarget ? End : Start],
                        [&](model::Flow one) { return slices.startNs[m_byTarget ? one.to : one.from]; });
    }

    bool m_byTarget = false;
};

template <typename Reader>
class SeriesSource final : public Source {
public:
    SeriesSource(TimelinesPtr timelines, std::size_t rows) : m_timelines(std::move(timelines)) {
        fields = Reader::fields(*m_timelines);
        rowCount = rows;
    }
    std::unique_ptr<Cursor> open() const override { return std::make_unique<Reader>(*m_timelines); }

private:
    TimelinesPtr m_timelines;
};

} // namespace

SourcePtr counterSource(const TimelinesPtr& timelines) {
    std::size_t rows = 0;
    for (const QueriedRank& on : timelines->ranks) {
        for (const model::Counter& counter : on.rank->counters)
            rows += counter.samples().size();
    }
    return std::make_shared<const SeriesSource<SampleCursor>>(timelines, rows);
}

SourcePtr flowSource(const TimelinesPtr& timelines) {
    std::size_t rows = 0;
    for (const QueriedRank& on : timelines->ranks) {
        for (const model::FlowSet& set : on.rank->flows)
            rows += set.bySource.size();
    }
    return std::make_shared<const SeriesSource<ArrowCursor>>(timelines, rows);
}

model::Table tracksTable(const TimelinesPtr& timelines) {
    using model::Unit;
    struct Listed {
        model::RankPtr rank;
        const model::Track* track;
        std::int64_t id;
    };
    using Row = const Listed&;
    static constexpr std::array roles{"generic", "framework",     "python_stack", "runtime",
                                      "compute", "communication", "copy",         "control",
                                      "markers", "summary",       "async",        "instants"};
    static_assert(roles.size() == static_cast<std::size_t>(model::TrackRole::Instants) + 1);
    std::vector<Listed> rows;
    for (const QueriedRank& on : timelines->ranks) {
        for (const model::Track& track : on.rank->tracks)
            rows.push_back({on.rank, &track, on.base + (&track - on.rank->tracks.data())});
    }
    model::TableOf<Listed> of("tracks", std::move(rows));
    of.add("track", {}, Unit::Text, [](Row row) { return row.rank->trackTitle(*row.track); });
    of.add("rank", {}, Unit::Id, [](Row row) { return row.rank->number; });
    of.add("process", {}, Unit::Text, [](Row row) { return row.rank->processes[row.track->process].name; });
    of.add("role", {}, Unit::Text, [](Row row) { return roles[static_cast<std::size_t>(row.track->role)]; });
    of.add("device", {}, Unit::Id, [](Row row) { return row.rank->deviceOf(*row.track); });
    of.add("slices", {}, Unit::Count, [](Row row) { return row.track->all().size(); });
    of.add("derived", {}, Unit::Id, [](Row row) { return row.track->derived; });
    of.add("path", {}, Unit::Text, [](Row row) { return row.rank->path; });
    of.add("track_id", {}, Unit::Id, &Listed::id);
    return std::move(of.table);
}

} // namespace analysis::query
