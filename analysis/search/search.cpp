#include "analysis/search/search.h"

#include "analysis/time_order.h"
#include "analysis/words.h"
#include "model/parallel.h"
#include "model/units.h"

#include <QRegularExpression>

namespace analysis {
namespace {

using model::SliceId;

class Filter {
public:
    explicit Filter(const model::SearchQuery& query)
        : m_case(query.matchCase ? Qt::CaseSensitive : Qt::CaseInsensitive) {
        static const QRegularExpression filters(
            R"re((?:^|\s)(?:dur\s*([<>]=?)\s*(\S*(?:\s[nuµm]?s\b)?)|arg:(?:"([^"]*)"?|(\S*))))re");
        QString name = QString::fromStdString(query.text);
        for (const QRegularExpressionMatch& match : filters.globalMatch(name)) {
            if (match.hasCaptured(1))
                addDurationLimit(match.captured(1), match.captured(2));
            else
                m_arguments.append(match.captured(3) + match.captured(4));
        }
        name = name.remove(filters).trimmed();
        QString pattern = query.regex ? name : QRegularExpression::escape(name);
        if (query.wholeWord && !name.isEmpty())
            pattern = R"((?<!\w)(?:)" + pattern + R"()(?!\w))";
        m_name =
            QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption |
                                            (query.matchCase ? QRegularExpression::NoPatternOption
                                                             : QRegularExpression::CaseInsensitiveOption));
        if (!m_name.isValid())
            error = Words::tr("The regular expression is not valid: ") + m_name.errorString().toStdString();
    }

    bool matchesName(std::string_view name) const {
        return m_name.match(QString::fromUtf8(name.data(), static_cast<qsizetype>(name.size()))).hasMatch();
    }
    bool matchesDuration(model::Nanos durationNs) const {
        return m_minNs <= durationNs && durationNs <= m_maxNs;
    }
    bool needsArguments() const { return !m_arguments.isEmpty(); }
    bool matchesArguments(const model::Arguments& arguments) const {
        return std::ranges::all_of(m_arguments, [&](const QString& wanted) {
            const qsizetype equals = wanted.indexOf('=');
            return std::ranges::any_of(arguments, [&](const model::Argument& argument) {
                const QString key = QString::fromStdString(argument.key);
                const QString value = QString::fromStdString(argument.value);
                if (equals < 0)
                    return key.contains(wanted, m_case) || value.contains(wanted, m_case);
                return key.compare(wanted.left(equals), m_case) == 0 &&
                       value.contains(wanted.mid(equals + 1), m_case);
            });
        });
    }

    std::string error;

private:
    void addDurationLimit(const QString& comparison, const QString& text) {
        const std::optional<model::Nanos> limitNs = model::parseDuration(text.toStdString());
        const model::Nanos strict = comparison.size() == 1 ? 1 : 0;
        if (!limitNs)
            error = Words::tr("A duration filter needs a time, such as dur>1.5ms.");
        else if (comparison.startsWith('>'))
            m_minNs = std::max(m_minNs, *limitNs + strict);
        else
            m_maxNs = std::min(m_maxNs, *limitNs - strict);
    }

    Qt::CaseSensitivity m_case;
    QRegularExpression m_name;
    model::Nanos m_minNs = 0;
    model::Nanos m_maxNs = std::numeric_limits<model::Nanos>::max();
    QStringList m_arguments;
};

std::vector<model::SliceRange> rowsToSearch(const model::RankOnAxis& on,
                                            const std::optional<model::Area>& within) {
    std::vector<model::SliceRange> rows;
    if (!within) {
        for (const model::Track& track : on.rank->tracks) {
            for (std::size_t row = 0; !track.derived && row < track.rowCount(); ++row)
                rows.push_back(track.row(row));
        }
        return rows;
    }
    for (const model::AreaPart& part : within->parts) {
        for (std::size_t row = 0; part.on.rank == on.rank && row < part.rows.size(); ++row)
            rows.push_back(on.rank->slices.within(part.rows[row], on.toRaw(within->time)));
    }
    return rows;
}

// Returns why the arguments could not be read, if so.
std::string markHits(const model::Rank& rank, const std::vector<model::SliceRange>& rows,
                     const Filter& filter, model::SliceSet& hits, const std::stop_token& stop) {
    std::vector<char> named;
    named.reserve(rank.labels.size());
    for (const model::Label& label : rank.labels)
        named.push_back(filter.matchesName(rank.strings[label.name]) ? 1 : 0);
    std::vector<SliceId> candidates;
    const bool needsArguments = filter.needsArguments();
    for (const model::SliceRange row : rows) {
        for (SliceId id = row.begin; id < row.end; ++id) {
            if (named[rank.slices.label[id]] == 0 || !filter.matchesDuration(rank.slices.durationNs[id]))
                continue;
            if (needsArguments)
                candidates.push_back(id);
            else
                hits.insert(id);
        }
    }
    if (candidates.empty() || !rank.arguments)
        return {};
    std::ranges::sort(candidates, {}, [&](SliceId id) { return rank.slices.source[id]; });
    std::vector<std::uint64_t> sources(candidates.size());
    std::ranges::transform(candidates, sources.begin(), [&](SliceId id) { return rank.slices.source[id]; });
    return rank.arguments->read(sources, [&](std::size_t index, const model::Arguments& arguments) {
        if (filter.matchesArguments(arguments))
            hits.insert(candidates[index]);
        return !stop.stop_requested();
    });
}

std::vector<model::Hit> inTimeOrder(const std::vector<RowCursor>& rows,
                                    const std::vector<model::SliceSet>& sets, int threads) {
    std::optional<model::TimeRange> starts;
    for (const RowCursor& row : rows) {
        const model::TimeRange time{row.slices->startNs[row.rest.begin] - row.shiftNs,
                                    row.slices->startNs[row.rest.end - 1] - row.shiftNs + 1};
        starts = starts.value_or(time).united(time);
    }
    const std::vector<model::TimeRange> windows =
        cutIntoWindows(starts.value_or(model::TimeRange{}), threads);
    std::vector<std::vector<RowCursor>> cursors(windows.size(), rows);
    std::vector<std::size_t> firstHit{0};
    for (std::size_t window = 0; window < windows.size(); ++window) {
        firstHit.push_back(firstHit.back());
        for (RowCursor& row : cursors[window]) {
            const model::TimeRange raw = windows[window].shifted(row.shiftNs);
            row.rest = {row.slices->firstStartingFrom(row.rest, raw.startNs),
                        row.slices->firstStartingFrom(row.rest, raw.endNs)};
            firstHit.back() += sets[row.rank].countIn(row.rest);
        }
    }
    std::vector<model::Hit> hits(firstHit.back());
    model::parallelFor(windows.size(), threads, [&](std::size_t window) {
        std::size_t at = firstHit[window];
        mergeByStart(
            std::move(cursors[window]),
            [&](const RowCursor& row) { return sets[row.rank].firstIn(row.rest); },
            [&](const RowCursor& row, SliceId id, model::Nanos) {
                hits[at++] = {row.rank, id};
            });
    });
    return hits;
}

} // namespace

model::SearchResult search(const std::vector<model::RankOnAxis>& ranks, const model::SearchQuery& query,
                           const std::optional<model::Area>& within, int threads,
                           const std::stop_token& stop) {
    const Filter filter(query);
    model::SearchResult result{{ranks}, {}, filter.error};
    if (!result.error.empty())
        return result;

    std::vector<model::SliceSet> sets;
    std::vector<RowCursor> rowsWithHits;
    for (std::uint32_t index = 0; index < ranks.size() && !stop.stop_requested(); ++index) {
        const model::Rank& rank = *ranks[index].rank;
        const std::vector<model::SliceRange> rows = rowsToSearch(ranks[index], within);
        model::SliceSet& hits = sets.emplace_back(rank.slices.size());
        if (std::string error = markHits(rank, rows, filter, hits, stop); !error.empty())
            result.error = std::move(error);
        for (const model::SliceRange row : rows) {
            if (hits.firstIn(row) != model::noSlice)
                rowsWithHits.push_back({&rank.slices, ranks[index].shiftNs, index, row});
        }
    }
    result.list.hits = inTimeOrder(rowsWithHits, sets, threads);
    for (std::size_t index = 0; index < sets.size(); ++index)
        result.sets.emplace(ranks[index].rank.get(), std::move(sets[index]));
    return result;
}

} // namespace analysis
