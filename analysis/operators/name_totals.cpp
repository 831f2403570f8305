#include "analysis/operators/name_totals.h"

#include "analysis/words.h"

namespace analysis {

SharedNames::SharedNames(const std::vector<model::RankOnAxis>& ranks) {
    for (const model::RankOnAxis& on : ranks) {
        std::vector<std::uint32_t>& numbers = m_byLabel.emplace_back();
        for (const model::Label& label : on.rank->labels)
            numbers.push_back(m_names.intern(on.rank->strings[label.name]));
    }
}

std::vector<NameTotals> SharedNames::finish(std::vector<NameTotals> byNumber) const {
    for (model::StringId number = 0; number < byNumber.size(); ++number) {
        if (byNumber[number].count > 0)
            byNumber[number].name = m_names[number];
    }
    std::erase_if(byNumber, [](const NameTotals& totals) { return totals.count == 0; });
    std::ranges::sort(byNumber, [](const NameTotals& a, const NameTotals& b) {
        return a.totalNs != b.totalNs ? a.totalNs > b.totalNs : a.name < b.name;
    });
    return byNumber;
}

model::TableOf<NameTotals> totalsTable(std::string name, std::vector<NameTotals> rows,
                                       const std::vector<model::RankOnAxis>& ranks) {
    using model::Unit;
    using Row = const NameTotals&;
    double allSelfNs = 0;
    for (Row row : rows)
        allSelfNs += static_cast<double>(row.selfNs);

    model::TableOf<NameTotals> of(std::move(name), std::move(rows));
    of.add("name", Words::tr("Name"), Unit::Text, &NameTotals::name);
    of.add("count", Words::tr("Count"), Unit::Count, &NameTotals::count);
    of.add("total_ns", Words::tr("Total"), Unit::Duration, &NameTotals::totalNs).bar = true;
    of.add("self_ns", Words::tr("Self"), Unit::Duration, &NameTotals::selfNs);
    of.add("self_share", Words::tr("Self %"), Unit::Share, [allSelfNs](Row row) {
        return allSelfNs > 0 ? model::Cell{static_cast<double>(row.selfNs) / allSelfNs} : model::Cell{};
    });
    of.add("mean_ns", Words::tr("Mean"), Unit::Duration, [](Row row) {
        return row.totalNs / row.count + (2 * (row.totalNs % row.count) >= row.count ? 1 : 0);
    });
    of.add("min_ns", Words::tr("Min"), Unit::Duration, &NameTotals::minNs);
    of.add("max_ns", Words::tr("Max"), Unit::Duration, &NameTotals::maxNs);
    of.table.sortedBy = "total_ns";
    of.table.evidence = of.byRow([ranks](Row row) {
        return model::SliceRef{ranks[row.longest.rank].rank, row.longest.id};
    });
    return of;
}

std::vector<bool> labelsNamed(const model::Rank& rank, std::string_view name) {
    std::vector<bool> named;
    named.reserve(rank.labels.size());
    for (const model::Label& label : rank.labels)
        named.push_back(rank.strings[label.name] == name);
    return named;
}

} // namespace analysis
