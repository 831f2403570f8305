// Subgraphs that are left in a built Graph Engine graph although a pass could fuse them.
#include "analysis/advice/operators/checks.h"
#include "analysis/advice/operators/fusion_patterns.h"

#include <QHash>

namespace analysis::advice::tuning {
namespace {

QString plainType(QString type) {
    return type.remove('_').toLower();
}

struct BuiltOperator {
    QString name;
    QString type;
    QString plain; // the type, as patterns compare it
    std::vector<std::size_t> inputs;
    bool taken = false;
};

std::vector<BuiltOperator> builtOperators(const model::Table& table) {
    const auto text = [&](const char* column, std::size_t row) {
        return QString::fromStdString(model::exactText(table.column(column)->value(row)));
    };
    std::vector<BuiltOperator> operators;
    QHash<std::pair<QString, QString>, std::size_t> byName; // within a graph
    for (std::size_t row = 0; row < table.rowCount; ++row) {
        operators.push_back({text("name", row), text("type", row), plainType(text("type", row))});
        byName.insert({text("graph", row), operators.back().name}, row);
    }
    for (std::size_t row = 0; row < table.rowCount; ++row) {
        QStringList names = text("inputs", row).split(';', Qt::SkipEmptyParts);
        names.removeDuplicates();
        for (const QString& name : std::as_const(names)) {
            if (const auto input = byName.constFind({text("graph", row), name}); input != byName.cend())
                operators[row].inputs.push_back(*input);
        }
    }
    return operators;
}

class SubgraphMatcher {
public:
    explicit SubgraphMatcher(const FusionPattern& of) : pattern(&of) {
        QString types = of.types;
        for (const auto& set : fusionTypeSets)
            types.replace(set[0], set[1]);
        for (const QString& choices : plainType(types).split(' '))
            m_types.push_back(choices.split('|'));
        m_match.resize(m_types.size());
    }

    std::size_t size() const { return m_types.size(); }
    // The operators of a subgraph that ends in that one; or none.
    std::span<const std::size_t> endingIn(const std::vector<BuiltOperator>& operators, std::size_t last) {
        m_tries = 0;
        return place(operators, size() - 1, last) ? m_match : std::span<const std::size_t>();
    }

    const FusionPattern* pattern;

private:
    // Puts an operator at a place of the pattern, and fills the places before it.
    bool place(const std::vector<BuiltOperator>& operators, std::size_t at, std::size_t index) {
        constexpr int mostTries = 10'000; // real operators have few inputs
        if (++m_tries > mostTries || operators[index].taken ||
            !m_types[at].contains(operators[index].plain) ||
            std::ranges::count(std::span(m_match).subspan(at + 1), index) > 0)
            return false;
        m_match[at] = index;
        if (at == 0)
            return pattern->wiring != Wiring::Bypass ||
                   std::ranges::count(operators[m_match[2]].inputs, index) > 0;
        const std::size_t fed = at == 1 && pattern->wiring == Wiring::Join ? m_match[2] : index;
        return std::ranges::any_of(operators[fed].inputs,
                                   [&](std::size_t input) { return place(operators, at - 1, input); });
    }

    std::vector<QStringList> m_types;
    std::vector<std::size_t> m_match;
    int m_tries = 0;
};

// A kernel has its operator's name. A graph that was built twice has it twice, so it is handed out once.
using KernelsByName = std::multimap<std::string_view, const KernelGroup*, std::less<>>;

void addSubgraph(const model::Rank& rank, const std::vector<std::string>& names, KernelsByName& kernels,
                 Suspect& suspect) {
    std::vector<Suspect> parts;
    for (const std::string& name : names) {
        Suspect part;
        for (auto at = kernels.lower_bound(name); at != kernels.end() && at->first == name;
             at = kernels.erase(at)) {
            for (const model::SliceId id : at->second->slices)
                part.add(rank, id);
        }
        if (part.count > 0)
            parts.push_back(std::move(part));
    }
    sortSuspects(parts);
    const std::int64_t subgraphs = suspect.count;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        for (const model::SliceId id : parts[part].slices) {
            suspect.add(rank, id);
            if (part > 0)
                suspect.cut(id, rank.slices.durationNs[id]);
        }
    }
    suspect.count = subgraphs + 1;
}

// The dump's rows of the operators that fit, by pass and types.
using FittingOperators = std::map<std::pair<std::string, std::string>, std::vector<std::size_t>>;

// A row's children are then operators of the graph, which may have no kernels.
void listOperators(model::Table& details, model::Table dump, FittingOperators fitting) {
    details.children = [pass = details.column("name")->value, types = details.column("structure")->value,
                        dump = std::move(dump), fitting = std::move(fitting)](std::size_t row) {
        model::TableOf<std::size_t> of(
            dump.name, fitting.at({std::get<std::string>(pass(row)), std::get<std::string>(types(row))}));
        for (const model::Column& column : dump.columns)
            of.add(column.id, column.title, column.unit, column.value);
        return std::move(of.table);
    };
}

} // namespace

Outcome graphFusionRule(const RankFacts& facts) {
    const model::Rank& rank = facts.rank;
    const auto dump = std::ranges::find(rank.recordedTables, "graph_operators", &model::RecordedTable::name);
    if (dump == rank.recordedTables.end())
        return facts.onNpu ? Outcome::lacking(Words::tr("In graph mode, run with DUMP_GE_GRAPH=2 and put the "
                                                        "*Build.txt files into the rank's folder."))
                           : Outcome{};
    model::Diagnostics problems;
    model::Table graph = dump->read(problems);
    std::vector<BuiltOperator> operators = builtOperators(graph);
    std::string damage;
    for (const model::Diagnostic& problem : problems)
        addSentence(damage, filled(Words::tr("%1, byte %2: %3"), problem.file,
                                   std::to_string(problem.position.value_or(0)), problem.message));
    KernelsByName kernels;
    for (const KernelGroup& group : facts.kernels().groups)
        kernels.emplace(rank.name(group.slices.front()), &group);
    std::vector<SubgraphMatcher> matchers(std::begin(fusionPatterns), std::end(fusionPatterns));
    std::ranges::stable_sort(matchers, std::greater{}, &SubgraphMatcher::size);
    std::map<std::pair<std::string, std::string>, Suspect> byPass;
    FittingOperators fitting;
    for (SubgraphMatcher& matcher : matchers) {
        for (std::size_t last = 0; last < operators.size(); ++last) {
            std::vector<std::string> names;
            std::string types;
            const std::span<const std::size_t> match = matcher.endingIn(operators, last);
            for (const std::size_t index : match) {
                operators[index].taken = true;
                names.push_back(operators[index].name.toStdString());
                types += (types.empty() ? "" : ", ") + operators[index].type.toStdString();
            }
            if (names.empty())
                continue;
            Suspect& suspect = byPass[{matcher.pattern->pass, types}];
            if (suspect.count == 0)
                suspect = {
                    matcher.pattern->pass, {}, filled(Words::tr("%1, as from %2"), types, names.front())};
            suspect.figures = {{"structure", model::Unit::Text, types}};
            std::ranges::copy(match, std::back_inserter(fitting[{matcher.pattern->pass, types}]));
            addSubgraph(rank, names, kernels, suspect);
        }
    }
    std::vector<Suspect> suspects = suspectsIn(std::move(byPass));
    if (suspects.empty())
        return Outcome::lacking(damage);
    Wording words{
        Words::tr("The graph has operators that could be fused"),
        filled(Words::tr("The number of subgraphs that fit one of CANN's fusion passes is %1. The main one "
                         "is %2 (%3)."),
               model::formatCount(countOf(suspects)), suspects.front().name, suspects.front().seen),
        Words::tr("Where a pass applies, the built graph has one operator in place of its pattern."),
        Words::tr("Check in fusion_result.json why these passes did not apply, and turn them on in the "
                  "fusion switch file."),
        Words::tr("If a fused subgraph took as long as its longest kernel.")};
    Outcome outcome{facts.found(std::move(words), std::move(suspects)).observations, damage};
    listOperators(*outcome.observations.front().details, std::move(graph), std::move(fitting));
    return outcome;
}

} // namespace analysis::advice::tuning
