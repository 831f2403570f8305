// Slices, straight from their columns. A row of a track is sorted by time, so limits on time are binary
// searches. For GROUP BY and ORDER BY, the ids are dealt into buckets of equal values and only the buckets
// are sorted, which takes a fraction of the time and memory of SQLite's sorter.
#include "analysis/query/sources.h"

#include <unordered_map>

namespace analysis::query {
namespace {

using model::SliceId;

struct SliceAt {
    const QueriedRank* on = nullptr;
    model::SlicePlace place;
    SliceId id = 0;

    const model::Rank& rank() const { return *on->rank; }
    const model::Slices& slices() const { return on->rank->slices; }
    SliceId launched(SliceId model::Launch::*by) const {
        const model::Launch* launch = rank().launchOf(id);
        return launch ? launch->*by : model::noSlice;
    }
};

// What settles a field's value, beside the slice's row.
enum class SettledBy { Row, Label, Kind, Step, Slice };

struct SliceField {
    Field field;
    SettledBy by;
    Value (*value)(const SliceAt&);
};

// The places of the fields that narrow a scan.
struct SliceFieldAt {
    enum : std::size_t {
        Name,
        Rank,
        Track,
        Start,
        Duration,
        End,
        Self,
        Depth,
        Step,
        Kind,
        Category,
        Type,
        Shapes,
        AxisStart,
        Id,
        Parent,
        TrackId
    };
};

template <model::StringId model::Label::*text>
SliceField labelField(const char* name) {
    return {{name}, SettledBy::Label, [](const SliceAt& at) {
                return knownValue(at.rank().strings[at.rank().labelOf(at.id).*text]);
            }};
}

Value sliceKindValue(const SliceAt& at) {
    static constexpr std::array<std::string_view, static_cast<std::size_t>(model::SliceKind::Instant) + 1>
        names{"other",        "step",        "operator", "annotation",      "host_collective",
              "python",       "queue",       "runtime",  "kernel",          "collective",
              "copy",         "device_task", "marker",   "compute_summary", "communication_summary",
              "idle_summary", "instant"};
    static_assert(names.back() == "instant");
    return names[static_cast<std::size_t>(at.slices().kind[at.id])];
}

std::vector<SliceField> commonSliceFields(const Timelines& timelines) {
    using model::Unit;
    using At = const SliceAt&;
    using enum SettledBy;
    constexpr double one = 1e-9;
    return {
        {{"name", Unit::Text, 0.3}, Label, [](At at) { return Value{at.rank().name(at.id)}; }},
        {timelines.rankField(), Row, [](At at) { return knownValue(at.rank().number); }},
        {{"track", Unit::Text, 0.1}, Row, [](At at) { return Value{at.on->trackTitles[at.place.track]}; }},
        {{"start_ns", Unit::ClockTime, 1e-5, true},
         Slice,
         [](At at) { return Value{at.slices().startNs[at.id]}; }},
        {{"duration_ns", Unit::Duration}, Slice, [](At at) { return Value{at.slices().durationNs[at.id]}; }},
        {{"end_ns", Unit::ClockTime, 1e-5, true},
         Slice,
         [](At at) { return Value{at.slices().endNs(at.id)}; }},
        {{"self_ns", Unit::Duration}, Slice, [](At at) { return Value{at.slices().selfNs[at.id]}; }},
        {{"depth", Unit::Id, 0.3, true}, Row, [](At at) { return Value{std::int64_t{at.place.row}}; }},
        {{"step", Unit::Id}, Step, [](At at) { return stepValue(at.rank().stepOf(at.id)); }},
        {{"kind"}, Kind, sliceKindValue},
        labelField<&model::Label::category>("category"),
        labelField<&model::Label::type>("type"),
        labelField<&model::Label::shapes>("shapes"),
        {{"axis_start_ns", Unit::AxisTime, 1e-5, true},
         Slice,
         [](At at) { return Value{at.slices().startNs[at.id] - at.on->shiftNs}; }},
        {{"slice_id", Unit::Id, one}, Slice, [](At at) { return at.on->idOf(at.id); }},
        {{"parent_slice_id", Unit::Id, 1e-5},
         Slice,
         [](At at) { return at.on->idOf(at.slices().parent[at.id]); }},
        {{"track_id", Unit::Id, 0.05}, Row, [](At at) { return Value{at.on->base + at.place.track}; }}};
}

std::vector<SliceField> kernelOnlyFields() {
    using model::Launch;
    using model::Unit;
    using At = const SliceAt&;
    using enum SettledBy;
    return {
        labelField<&model::Label::core>("core"),
        labelField<&model::Label::dtypes>("dtypes"),
        labelField<&model::Label::formats>("formats"),
        labelField<&model::Label::outputShapes>("output_shapes"),
        labelField<&model::Label::group>("group"),
        {{"size_bytes", Unit::Bytes},
         Label,
         [](At at) { return knownValue(at.rank().labelOf(at.id).bytes); }},
        {{"occupancy", Unit::Share},
         Slice,
         [](At at) { return knownValue(at.rank().labelOf(at.id).occupancy); }},
        {{"operator"},
         Slice,
         [](At at) {
             const SliceId op = at.launched(&Launch::op);
             return op != model::noSlice ? Value{at.rank().name(op)} : Value{};
         }},
        {{"operator_slice_id", Unit::Id}, Slice, [](At at) { return at.on->idOf(at.launched(&Launch::op)); }},
        {{"call_slice_id", Unit::Id}, Slice, [](At at) { return at.on->idOf(at.launched(&Launch::call)); }}};
}

class SliceSource final : public Source {
public:
    SliceSource(TimelinesPtr all, SliceChoice chosen)
        : timelines(std::move(all)), choice(chosen), own(commonSliceFields(*timelines)) {
        if (choice == SliceChoice::Kernels)
            std::ranges::copy(kernelOnlyFields(), std::back_inserter(own));
        for (const SliceField& one : own)
            fields.emplace_back(one.field).ordered = one.by != SettledBy::Slice;
        for (const QueriedRank& on : timelines->ranks)
            rowCount += on.rank->slices.size();
    }

    std::unique_ptr<Cursor> open() const override;

    TimelinesPtr timelines;
    SliceChoice choice;
    std::vector<SliceField> own;
};

class SliceCursor final : public Cursor {
public:
    explicit SliceCursor(const SliceSource& source) : m_source(source) {}

    void start(const std::vector<Wanted>& wanted, const std::vector<Ordering>& order) override {
        m_name = wanted[SliceFieldAt::Name];
        m_runs.clear();
        m_run = m_inRun = 0;
        for (const QueriedRank& on : m_source.timelines->ranks) {
            if (wanted[SliceFieldAt::Rank].admits(on.rank->number))
                addRowsOf(on, wanted);
        }
        if (m_dealt = !order.empty(); m_dealt)
            deal(order);
    }

    bool next() override {
        for (; m_run < m_runs.size(); ++m_run, m_inRun = 0) {
            const Run& run = m_runs[m_run];
            for (m_at = run.first; m_inRun < run.size;) {
                m_at.id = m_dealt ? run.ids[m_inRun] : run.first.id + m_inRun;
                if (++m_inRun; m_dealt || takes(m_at))
                    return true;
            }
        }
        return false;
    }

    Value value(std::size_t field) override {
        // Any slice of a bucket tells its values, and the first is in the processor's cache.
        return m_source.own[field].value(
            m_dealt && m_settled[static_cast<std::size_t>(m_source.own[field].by)] ? m_runs[m_run].first
                                                                                   : m_at);
    }
    std::int64_t rowId() const override { return m_at.on->base + m_at.id; }

private:
    // A part of a row, or once that is dealt, a bucket.
    struct Run {
        SliceAt first;
        SliceId size = 0;
        std::vector<SliceId> ids;
    };

    void addRowsOf(const QueriedRank& on, const std::vector<Wanted>& wanted) {
        using At = SliceFieldAt;
        const model::Slices& slices = on.rank->slices;
        const auto isWanted = [&](const model::Track& track) {
            return track.derived == (m_source.choice == SliceChoice::Derived);
        };
        if (!wanted[At::Id].isAny() && wanted[At::Id].low >= wanted[At::Id].high) {
            if (const auto id = on.onlySlice(wanted[At::Id]); id && isWanted(on.rank->trackOf(*id)))
                m_runs.push_back({{&on, on.rank->place(*id), *id}, 1});
            return;
        }
        Wanted start = wanted[At::Start].with(wanted[At::AxisStart], on.shiftNs);
        Wanted end = wanted[At::End].with({});
        if (const auto parent = on.onlySlice(wanted[At::Parent])) {
            start.high = std::min(start.high, slices.endNs(*parent));
            end.low = std::max(end.low, slices.startNs[*parent]);
        } else if (wanted[At::Parent].low >= wanted[At::Parent].high) {
            return;
        }
        for (std::uint32_t index = 0; index < on.rank->tracks.size(); ++index) {
            const model::Track& track = on.rank->tracks[index];
            if (!isWanted(track) || !wanted[At::TrackId].admits(on.base + index) ||
                !wanted[At::Track].admitsText(on.trackTitles[index]))
                continue;
            for (std::uint32_t depth = 0; depth < track.rowCount(); ++depth) {
                if (!wanted[At::Depth].admits(depth))
                    continue;
                const model::SliceRange row = track.row(depth);
                const SliceId first = model::gallop(row.begin, row.end, [&](SliceId id) {
                    return slices.startNs[id] < start.low || slices.endNs(id) < end.low;
                });
                const SliceId beyond = model::gallop(first, row.end, [&](SliceId id) {
                    return slices.startNs[id] <= start.high && slices.endNs(id) <= end.high;
                });
                if (first < beyond)
                    m_runs.push_back({{&on, {index, depth}, first}, beyond - first});
            }
        }
    }

    bool takes(const SliceAt& at) {
        ++visited;
        const model::SliceKind kind = at.slices().kind[at.id];
        const SliceChoice choice = m_source.choice;
        const bool chosen = choice == SliceChoice::Kernels
                                ? model::isKernelOrCollective(kind)
                                : choice == SliceChoice::Derived || (kind == model::SliceKind::Instant) ==
                                                                        (choice == SliceChoice::Instants);
        return chosen && (m_name.equal.index() == 0 || m_name.admitsText(at.rank().name(at.id))) &&
               m_source.timelines->scope.includes(at.rank(), at.id);
    }

    std::uint64_t bucketKeyOf(const SliceAt& at) const {
        const auto by = [this](SettledBy part) { return m_settled[static_cast<std::size_t>(part)]; };
        const model::Step* step = by(SettledBy::Step) ? at.rank().stepOf(at.id) : nullptr;
        return (by(SettledBy::Label) ? std::uint64_t{at.slices().label[at.id]} << 32 : 0) |
               (step ? static_cast<std::uint64_t>(step - at.rank().steps.data() + 1) << 5 : 0) |
               (by(SettledBy::Kind) ? static_cast<std::uint64_t>(at.slices().kind[at.id]) : 0);
    }

    void deal(const std::vector<Ordering>& order) {
        m_settled = {};
        for (const Ordering& by : order)
            m_settled[static_cast<std::size_t>(m_source.own[by.field].by)] = true;
        for (const Run& run : std::exchange(m_runs, {})) {
            std::unordered_map<std::uint64_t, std::size_t> buckets;
            for (SliceAt at = run.first; at.id < run.first.id + run.size; ++at.id) {
                if (!takes(at))
                    continue;
                const auto [place, isNew] = buckets.try_emplace(bucketKeyOf(at), m_runs.size());
                Run& bucket = isNew ? m_runs.emplace_back(Run{at}) : m_runs[place->second];
                bucket.ids.push_back(at.id);
                ++bucket.size;
            }
        }
        std::ranges::stable_sort(m_runs, [&](const Run& a, const Run& b) {
            for (const Ordering& by : order) {
                const auto get = m_source.own[by.field].value;
                if (const auto sign = get(a.first) <=> get(b.first); std::is_neq(sign))
                    return std::is_lt(sign) != by.descending;
            }
            return false;
        });
    }

    const SliceSource& m_source;
    Wanted m_name;
    std::vector<Run> m_runs;
    bool m_dealt = false;
    std::array<bool, 5> m_settled{}; // by SettledBy: what a bucket's slices share
    std::size_t m_run = 0;
    SliceId m_inRun = 0;
    SliceAt m_at;
};

std::unique_ptr<Cursor> SliceSource::open() const {
    return std::make_unique<SliceCursor>(*this);
}

} // namespace

SourcePtr sliceSource(const TimelinesPtr& timelines, SliceChoice choice) {
    return std::make_shared<const SliceSource>(timelines, choice);
}

} // namespace analysis::query
