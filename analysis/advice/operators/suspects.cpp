#include "analysis/advice/operators/suspects.h"

#include "analysis/advice/rule_parts.h"

#include <cmath>

namespace analysis::advice::tuning {

void Suspect::add(const model::Rank& rank, model::SliceId id) {
    slices.push_back(id);
    ++count;
    model::addDuration(totalNs, rank.slices.durationNs[id]);
}

void Suspect::cut(model::SliceId id, model::Nanos byNs) {
    cuts.push_back({id, std::max<model::Nanos>(0, byNs)});
    model::addDuration(cutNs, cuts.back().byNs);
}

void Suspect::cutAll(const model::Rank& rank, double share) {
    for (const model::SliceId id : slices)
        cut(id, std::llround(std::clamp(share, 0.0, 1.0) * static_cast<double>(rank.slices.durationNs[id])));
}

void sortSuspects(std::vector<Suspect>& suspects) {
    std::ranges::sort(suspects, [](const Suspect& a, const Suspect& b) {
        return std::tie(b.cutNs, b.totalNs, a.name, a.shapes) <
               std::tie(a.cutNs, a.totalNs, b.name, b.shapes);
    });
}

model::Nanos totalOf(const std::vector<Suspect>& suspects) {
    model::Nanos totalNs = 0;
    for (const Suspect& suspect : suspects)
        model::addDuration(totalNs, suspect.totalNs);
    return totalNs;
}

std::int64_t countOf(const std::vector<Suspect>& suspects) {
    std::int64_t count = 0;
    for (const Suspect& suspect : suspects)
        count += suspect.count;
    return count;
}

model::Table suspectsTable(const model::RankPtr& rank, std::vector<Suspect> suspects) {
    const bool estimated =
        std::ranges::any_of(suspects, [](const Suspect& one) { return !one.cuts.empty(); });
    for (Suspect& suspect : suspects) // the table needs only a sign that there is an estimate
        suspect.cuts = std::vector<Cut>(suspect.cuts.empty() ? 0 : 1);
    const std::vector<Figure> figures = suspects.empty() ? std::vector<Figure>() : suspects.front().figures;
    const bool withShapes =
        std::ranges::any_of(suspects, [](const Suspect& one) { return !one.shapes.empty(); });
    model::TableOf<Suspect> of("details", std::move(suspects));
    of.add("name", Words::tr("Name"), model::Unit::Text, &Suspect::name);
    of.add("seen", Words::tr("Seen"), model::Unit::Text, &Suspect::seen);
    of.add("count", Words::tr("Count"), model::Unit::Count, &Suspect::count);
    of.add("total_ns", Words::tr("Total"), model::Unit::Duration, &Suspect::totalNs).bar = true;
    of.add("shorter_ns", estimated ? Words::tr("Could be shorter by") : "", model::Unit::Duration,
           [](const Suspect& one) { return one.cuts.empty() ? std::nullopt : std::optional(one.cutNs); });
    of.add("shapes", withShapes ? Words::tr("Input shapes") : "", model::Unit::Text,
           [](const Suspect& one) { return model::knownText(one.shapes); });
    for (std::size_t i = 0; i < figures.size(); ++i)
        of.add(figures[i].id, "", figures[i].unit,
               [i](const Suspect& one) { return one.figures.at(i).value; });
    of.table.evidence = of.byRow([rank](const Suspect& one) {
        const auto duration = [&](model::SliceId id) { return rank->slices.durationNs[id]; };
        return one.slices.empty() ? model::SliceRef{}
                                  : model::SliceRef{rank, std::ranges::max(one.slices, {}, duration)};
    });
    of.table.children = of.byRow([rank](const Suspect& one) { return sliceList(rank, one.slices); });
    return std::move(of.table);
}

} // namespace analysis::advice::tuning
