#include "analysis/config_check/check_tables.h"

#include "analysis/words.h"

namespace analysis::config {
namespace {

using model::Unit;
using model::config::Check;
using model::config::Level;
using Tone = model::RowLook::Tone;

std::int64_t differencesWith(const std::vector<Difference>& differences, Impact impact) {
    return std::ranges::count(differences, impact, [](const Difference& one) { return one.meaning.impact; });
}

std::string verdictsSentence(const model::config::Result& result,
                             const std::vector<Difference>& differences) {
    std::array<std::string, model::config::levelNames.size()> names;
    for (const Check check : model::config::checks) {
        if (const std::optional<Level> level = result.levels[indexOf(check)])
            names[indexOf(*level)]
                .append(names[indexOf(*level)].empty() ? "" : ", ")
                .append(model::config::checkNames[indexOf(check)]);
    }
    std::string text;

    if (!names[indexOf(Level::Error)].empty())
        addSentence(text, filled(Words::tr("msprobe fails %1."), names[indexOf(Level::Error)]));
    if (!names[indexOf(Level::Warning)].empty())
        addSentence(text, filled(Words::tr("msprobe warns of %1."), names[indexOf(Level::Warning)]));
    if (text.empty() && !names[indexOf(Level::Pass)].empty())
        addSentence(text, filled(Words::tr("msprobe passes %1."), names[indexOf(Level::Pass)]));
    const auto overlooked = std::ranges::count_if(differences, [](const Difference& one) {
        return !one.level && one.meaning.impact <= Impact::Possible;
    });
    if (overlooked > 0)
        addSentence(text, filled(Words::tr("It overlooks %1 of the differences that count."),
                                 model::formatCount(overlooked)));
    if (result.fromWorkbook)
        addSentence(text, Words::tr("Open both packs to see what its workbook leaves out."));
    return text;
}

std::string differenceSentence(const Difference& difference) {
    const auto shown = [](const Difference::Side& side) {
        const QString text = QString::fromStdString(side.value.value_or(Words::tr("absent"))).simplified();
        return (text.size() > 60 ? text.left(59) + u'…' : text).toStdString();
    };
    const bool onlyRelative =
        difference.moment && !difference.bench.value && difference.check != Check::Random;
    return sentencesOf(onlyRelative
                           ? filled(Words::tr("First: %1, %2 in cmp."), difference.key, shown(difference.cmp))
                           : filled(Words::tr("First: %1 is %2 in bench and %3 in cmp."), difference.key,
                                    shown(difference.bench), shown(difference.cmp)),
                       difference.meaning.reason);
}

struct PackItem {
    Check check = Check::Env;
    std::string key;
    std::string value;
};

void listTensors(Check check, const std::vector<model::config::Entry>& entries, const std::string& prefix,
                 std::vector<PackItem>& items) {
    for (const model::config::Entry& entry : entries) {
        listTensors(check, entry.parts, prefix + entry.name + '.', items);
        if (!entry.statistics)
            continue;
        std::string text;
        for (std::size_t i = 0; i < entry.statistics->size(); ++i)
            text.append(i > 0 ? ", " : "")
                .append(model::config::statisticNames[i])
                .append(" ")
                .append(model::formatNumber((*entry.statistics)[i]));
        items.push_back({check, prefix + entry.name, text});
    }
}

} // namespace

std::string checkTitle(Check check) {
    return std::array{
        Words::tr("Environment"), Words::tr("Packages"),        Words::tr("Inputs"),
        Words::tr("Weights"),     Words::tr("Hyperparameters"), Words::tr("Random calls")}[indexOf(check)];
}

std::string impactTitle(Impact impact) {
    return std::array{Words::tr("Changes numerics"), Words::tr("May change numerics"),
                      Words::tr("Consequences"), Words::tr("Harmless"),
                      Words::tr("Noise")}[model::config::indexOf(impact)];
}

Answer answerOf(const model::config::Result& result, const std::vector<Difference>& differences) {
    const std::int64_t numerics = differencesWith(differences, Impact::Numerics);
    const std::int64_t possible = differencesWith(differences, Impact::Possible);
    Answer answer{Tone::Warning,
                  {},
                  numerics + possible > 0 ? differenceSentence(differences.front()) : std::string(),
                  verdictsSentence(result, differences)};
    if (numerics > 0) {
        answer.tone = Tone::Error;
        answer.headline = numerics == 1 ? Words::tr("1 difference changes numerics.")
                                        : filled(Words::tr("%1 differences change numerics."),
                                                 model::formatCount(numerics));
    } else if (!std::ranges::max(result.levels)) {
        answer.headline = result.fromWorkbook ? Words::tr("The workbook has no verdict.")
                                              : Words::tr("The two packs have nothing in common to compare.");
    } else if (possible > 0) {
        answer.headline = possible == 1 ? Words::tr("1 difference may change numerics.")
                                        : filled(Words::tr("%1 differences may change numerics."),
                                                 model::formatCount(possible));
    } else if (result.incomplete) {
        answer.headline = Words::tr("What could be read is configured alike, but a part is damaged.");
    } else if (differencesWith(differences, Impact::Consequence) > 0) {
        answer.headline = Words::tr("Both sides start alike, but their weights part later.");
        answer.reason =
            Words::tr("Rounding does that between two devices. So does what a pack cannot see, such as "
                      "dropout. Compare dumps to tell which.");
    } else {
        answer.tone = Tone::Good;
        answer.headline = differences.empty() ? Words::tr("Both sides are configured alike.")
                                              : Words::tr("No difference changes numerics.");
    }
    return answer;
}

Answer answerOf(const model::config::Pack& pack) {
    std::string names;
    for (const Check check : model::config::checks) {
        if (pack.has(check))
            names.append(names.empty() ? "" : ", ").append(model::config::checkNames[indexOf(check)]);
    }
    std::vector<int> steps;
    std::vector<int> ranks;
    for (const auto& snapshot : pack.weights.empty() ? pack.dataset : pack.weights) {
        steps.push_back(snapshot.first.step);
        ranks.push_back(snapshot.first.rank);
    }
    return {Tone::Plain,
            !pack.env      ? Words::tr("This is one pack, and a check needs two.")
            : pack.isNpu() ? Words::tr("This is the pack of an NPU job, and a check needs two.")
                           : Words::tr("This is the pack of a GPU or CPU job, and a check needs two."),
            Words::tr("Add the other side's pack to see what differs."),
            steps.empty() ? filled(Words::tr("It holds %1."), names)
                          : filled(Words::tr("It holds %1, of steps %2 and ranks %3."), names,
                                   numbersText(steps), numbersText(ranks))};
}

model::Table checksTable(const model::config::Result& result, const std::vector<Difference>& differences) {
    struct Row {
        Check check;
        Level level;
        std::int64_t differences = 0;
        std::int64_t numerics = 0;
        std::int64_t overlooked = 0;
    };
    std::vector<Row> rows;
    for (const Check check : model::config::checks) {
        if (!result.levels[indexOf(check)])
            continue;
        Row& row = rows.emplace_back(Row{check, *result.levels[indexOf(check)]});
        for (const Difference& one : differences) {
            row.differences += one.check == check ? 1 : 0;
            row.numerics += one.check == check && one.meaning.impact == Impact::Numerics ? 1 : 0;
            row.overlooked += one.check == check && !one.level ? 1 : 0;
        }
    }
    model::TableOf<Row> of("checks", std::move(rows));
    of.add("check", Words::tr("Check"), Unit::Text,
           [](const Row& row) { return model::config::checkNames[indexOf(row.check)]; });
    of.add("result", Words::tr("msprobe's verdict"), Unit::Text,
           [](const Row& row) { return model::config::levelNames[indexOf(row.level)]; });
    of.add("differences", Words::tr("Differences"), Unit::Count, &Row::differences);
    of.add("numerics", Words::tr("Change numerics"), Unit::Count, &Row::numerics);
    of.add("overlooked", Words::tr("Overlooked by msprobe"), Unit::Count, &Row::overlooked);
    of.add("covers", Words::tr("Covers"), Unit::Text, [](const Row& row) {
          return checkTitle(row.check);
      }).wide = true;
    of.table.columns.front().widest = "hyperparameters";
    of.table.look = of.byRow([](const Row& row) {
        return model::RowLook{std::array{Tone::Good, Tone::Warning, Tone::Error}[indexOf(row.level)]};
    });
    return of.table;
}

model::Table differencesTable(std::vector<Difference> differences) {
    model::TableOf<Difference> of("differences", std::move(differences));
    of.add("key", Words::tr("Setting"), Unit::Text, &Difference::key);
    of.add("check", Words::tr("Check"), Unit::Text,
           [](const Difference& one) { return model::config::checkNames[indexOf(one.check)]; });
    of.add("bench", Words::tr("Bench"), Unit::Text, [](const Difference& one) { return one.bench.value; });
    of.add("cmp", Words::tr("Cmp"), Unit::Text, [](const Difference& one) { return one.cmp.value; });
    of.add("impact", Words::tr("Impact"), Unit::Text,
           [](const Difference& one) { return impactNames[model::config::indexOf(one.meaning.impact)]; });
    of.add("msprobe", "msprobe", Unit::Text, [](const Difference& one) {
        return one.level ? model::config::levelNames[indexOf(*one.level)] : "overlooked";
    });
    of.add("step", "", Unit::Id,
           [](const Difference& one) { return one.moment ? std::optional(one.moment->step) : std::nullopt; });
    of.add("rank", "", Unit::Id,
           [](const Difference& one) { return one.moment ? std::optional(one.moment->rank) : std::nullopt; });
    of.add("count", "", Unit::Count, &Difference::count);
    of.add("reason", Words::tr("Why it matters"), Unit::Text, [](const Difference& one) {
          return one.meaning.reason;
      }).wide = true;
    return of.table;
}

model::Table contentsTable(const model::config::Pack& pack) {
    std::vector<PackItem> items;
    const auto list = [&](Check check, const std::optional<model::config::Settings>& settings) {
        for (const auto& [name, value] : settings.value_or(model::config::Settings()))
            items.push_back({check, name, value.text});
    };
    for (const auto& file : pack.hyperparameters)
        list(Check::Hyperparameters, file);
    list(Check::Env, pack.env);
    list(Check::Pip, pack.pip);
    for (const auto& calls : pack.random) {
        for (const model::config::RandomCall& call : calls.second)
            items.push_back({Check::Random, siteName(call), callsText(call)});
    }
    if (!pack.dataset.empty())
        listTensors(Check::Dataset, pack.dataset.begin()->second, {}, items);
    if (!pack.weights.empty())
        listTensors(Check::Weights, pack.weights.begin()->second, {}, items);
    model::TableOf<PackItem> of("contents", std::move(items));
    of.add("key", Words::tr("Setting"), Unit::Text, &PackItem::key);
    of.add("check", Words::tr("Check"), Unit::Text,
           [](const PackItem& item) { return model::config::checkNames[indexOf(item.check)]; });
    of.add("value", Words::tr("Value"), Unit::Text, &PackItem::value).wide = true;
    return of.table;
}

} // namespace analysis::config
