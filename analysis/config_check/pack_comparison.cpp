#include "analysis/config_check/pack_comparison.h"

#include "analysis/config_check/setting_rows.h"
#include "analysis/words.h"

#include <cmath>

namespace analysis::config {
namespace {

using model::config::Check;
using model::config::Entry;
using model::config::Level;
using model::config::Moment;
using model::config::Pack;
using model::config::RandomCall;
using model::config::RandomRow;
using model::config::TensorRow;

class TensorWalk {
public:
    TensorWalk(Check check, Moment moment, std::vector<TensorRow>& rows)
        : m_inputs(check == Check::Dataset), m_moment(moment), m_rows(rows) {}

    void compare(const std::vector<Entry>& bench, const std::vector<Entry>& cmp, const std::string& prefix) {
        std::map<std::string_view, const Entry*> others;
        for (const Entry& entry : cmp)
            others[entry.name] = &entry;
        for (const Entry& entry : bench) {
            const auto other = others.extract(entry.name);
            if (other)
                compare(entry, *other.mapped(), prefix + entry.name);
            else
                add(prefix + entry.name, TensorRow::Match::OnlyBench).bench = entry.statistics;
        }
        for (const Entry& entry : cmp) {
            if (others.contains(entry.name))
                add(prefix + entry.name, TensorRow::Match::OnlyCmp).cmp = entry.statistics;
        }
    }

    TensorRow& add(std::string name, TensorRow::Match match, bool overlooked = false) {
        return m_rows.emplace_back(TensorRow{m_moment, std::move(name), match, overlooked});
    }

private:
    void compare(const Entry& bench, const Entry& cmp, const std::string& name) {
        if (bench.isGroup) {
            std::vector<Entry> figures; // msprobe takes a tensor's for its parts
            for (std::size_t i = 0; cmp.statistics && i < cmp.statistics->size(); ++i)
                figures.push_back({model::config::statisticNames[i]});
            return compare(bench.parts, cmp.statistics ? figures : cmp.parts, name + '.');
        }
        if (!bench.statistics) { // such as a mask that is None
            if (cmp.statistics || !cmp.parts.empty())
                add(name, TensorRow::Match::OnlyCmp, true).cmp = cmp.statistics;
            return;
        }
        TensorRow& row = add(name, cmp.statistics ? TensorRow::Match::Equal : TensorRow::Match::OnlyBench);
        row.bench = bench.statistics;
        row.cmp = cmp.statistics;
        for (std::size_t i = 0; row.cmp && i < row.relative.size(); ++i) {
            const double own = (*row.bench)[i];
            const double other = (*row.cmp)[i];
            if (own != 0)
                row.relative[i] = std::abs(own - other) / own;
            // msprobe compares inputs as whole objects, in which Python's one NaN equals itself.
            if (own != other && !(m_inputs && std::isnan(own) && std::isnan(other)))
                row.match = TensorRow::Match::Unequal;
        }
    }

    bool m_inputs;
    Moment m_moment;
    std::vector<TensorRow>& m_rows;
};

std::vector<TensorRow> tensorRows(Check check, const model::config::Snapshots& bench,
                                  const model::config::Snapshots& cmp) {
    std::vector<TensorRow> rows;
    for (const auto& [moment, entries] : bench) {
        TensorWalk walk(check, moment, rows);
        if (const auto other = cmp.find(moment); other != cmp.end()) {
            walk.compare(entries, other->second, {});
        } else if (check == Check::Dataset) {
            walk.add({}, TensorRow::Match::NoCmpFile, true);
        } else {
            for (const Entry& entry : entries)
                walk.add(entry.name, TensorRow::Match::NoCmpFile);
        }
    }
    for (const auto& snapshot : cmp) {
        if (!bench.contains(snapshot.first))
            TensorWalk(check, snapshot.first, rows).add({}, TensorRow::Match::NoBenchFile, true);
    }
    return rows;
}

struct CallSite {
    const RandomCall* call;
    std::vector<FrameParts> frames;
};

bool areAlikeSites(const CallSite& a, const CallSite& b, Similarity& similarity) {
    constexpr std::int64_t stepsForAFrame = 20;
    const auto alike = [&](const FrameParts& x, const FrameParts& y) {
        return similarity.spend(stepsForAFrame) && !x.file.empty() && x.file == y.file &&
               x.function == y.function && (2 + similarity(x.code, y.code)) / 3 >= 0.8;
    };
    return similarity.spend(stepsForAFrame) && a.call->op == b.call->op &&
           std::ranges::equal(a.frames, b.frames, alike);
}

std::vector<RandomRow> randomRows(const Pack& bench, const Pack& cmp, Similarity& similarity) {
    std::map<int, std::array<std::vector<CallSite>, 2>> byRank;
    for (const Pack* pack : {&bench, &cmp}) {
        for (const auto& [rank, calls] : pack->random) {
            for (const RandomCall& call : calls) {
                CallSite& site = byRank[rank][pack == &bench ? 0 : 1].emplace_back(CallSite{&call});
                std::ranges::transform(call.stack, std::back_inserter(site.frames), partsOfFrame);
            }
        }
    }
    const auto partner = [&](const CallSite& site, const std::vector<CallSite>& others) {
        for (std::size_t i = 0; i < others.size() && !similarity.isSpent(); ++i) {
            if (areAlikeSites(others[i], site, similarity))
                return std::optional(*others[i].call);
        }
        return std::optional<RandomCall>();
    };
    std::vector<RandomRow> rows;
    for (const auto& [rank, sides] : byRank) {
        for (const CallSite& site : sides[0])
            rows.push_back({rank, *site.call, partner(site, sides[1])});
        for (const CallSite& site : sides[1]) {
            if (!partner(site, sides[0]))
                rows.push_back({rank, std::nullopt, *site.call});
        }
    }
    return rows;
}

Level worstLevelOf(const std::vector<SettingRow>& rows) {
    Level worst = Level::Pass;
    for (const SettingRow& row : rows)
        worst = std::max(worst, row.level.value_or(Level::Pass));
    return worst;
}

// A parameter that only one side has passes, and such an input does not.
Level worstLevelOf(const std::vector<TensorRow>& rows, Check check) {
    const auto fails = [check](const TensorRow& row) {
        return !row.overlooked && row.match != TensorRow::Match::Equal &&
               (check == Check::Dataset || row.match == TensorRow::Match::Unequal);
    };
    return std::ranges::any_of(rows, fails) ? Level::Error : Level::Pass;
}

class PackComparison {
public:
    PackComparison(const Pack& bench, const Pack& cmp, model::Diagnostics& diagnostics)
        : m_bench(bench), m_cmp(cmp), m_diagnostics(diagnostics) {}

    model::config::Result finish() && {
        m_result.acrossPlatforms = m_bench.env && m_cmp.env && m_bench.isNpu() != m_cmp.isNpu();
        for (const Check check : model::config::checks) {
            if (bothHave(check, model::config::checkNames[indexOf(check)], m_bench.has(check),
                         m_cmp.has(check)))
                m_result.levels[indexOf(check)] = run(check);
        }
        if (m_similarity.isSpent())
            say(model::Severity::Warning, m_cmp,
                Words::tr(
                    "There are too many unlike names or stacks to pair by similarity, so the rest count "
                    "as being on one side only."));
        m_result.incomplete = m_bench.incomplete || m_cmp.incomplete || m_similarity.isSpent();
        return std::move(m_result);
    }

private:
    void say(model::Severity severity, const Pack& pack, std::string message, std::int64_t count = 1) {
        m_diagnostics.push_back({severity, pack.path, {}, std::move(message), count});
    }

    bool bothHave(Check check, const std::string& member, bool inBench, bool inCmp) {
        if (inBench != inCmp) {
            m_result.gaps.push_back({check, member, inBench});
            say(model::Severity::Warning, inBench ? m_cmp : m_bench,
                filled(Words::tr(
                           "This pack lacks %1, which the other has, so that was not compared. Collect both "
                           "packs in the same way."),
                       member));
        }
        return inBench && inCmp;
    }

    Level run(Check check) {
        switch (check) {
        case Check::Env: return worstLevelOf(m_result.env = variableRows(m_bench, m_cmp));
        case Check::Pip: return worstLevelOf(m_result.pip = packageRows(*m_bench.pip, *m_cmp.pip));
        case Check::Dataset: return compareTensors(check, m_bench.dataset, m_cmp.dataset, m_result.dataset);
        case Check::Weights: return compareTensors(check, m_bench.weights, m_cmp.weights, m_result.weights);
        case Check::Hyperparameters: return compareParameters();
        case Check::Random: break;
        }
        m_result.random = randomRows(m_bench, m_cmp, m_similarity);
        for (const Pack* pack : {&m_bench, &m_cmp}) {
            if (std::ranges::all_of(pack->random, [](const auto& calls) { return calls.second.empty(); }))
                say(model::Severity::Note, *pack,
                    Words::tr("No random call was recorded. They are counted only after "
                              "ConfigChecker.apply_patches() has run."));
        }
        return std::ranges::all_of(m_result.random, &RandomRow::agrees) ? Level::Pass : Level::Error;
    }

    Level compareTensors(Check check, const model::config::Snapshots& bench,
                         const model::config::Snapshots& cmp, std::vector<TensorRow>& rows) {
        rows = tensorRows(check, bench, cmp);
        if (std::ranges::none_of(bench, [&](const auto& snapshot) { return cmp.contains(snapshot.first); }))
            say(model::Severity::Warning, m_cmp,
                filled(Words::tr("The packs share no step and rank, so the check %1 passes without comparing "
                                 "anything."),
                       model::config::checkNames[indexOf(check)]));
        return worstLevelOf(rows, check);
    }

    Level compareParameters() {
        for (std::size_t file = 0; file < m_bench.hyperparameters.size(); ++file) {
            const std::optional<Settings>& bench = m_bench.hyperparameters[file];
            const std::optional<Settings>& cmp = m_cmp.hyperparameters[file];
            const char* name = model::config::hyperparameterFiles[file];
            if (!bothHave(Check::Hyperparameters, name, bench.has_value(), cmp.has_value()))
                continue;
            ParameterRows found = parameterRows(*bench, *cmp, m_similarity);
            for (SettingRow& row : found.rows)
                m_result.hyperparameters.emplace_back(std::move(row)).file = name;
            if (!found.contested.empty())
                say(model::Severity::Note, m_cmp,
                    filled(Words::tr(
                               "Several of bench's hyperparameters match %1. msprobe stops at that without a "
                               "result; here the closest name counts."),
                           found.contested.front()),
                    std::ssize(found.contested));
        }
        return worstLevelOf(m_result.hyperparameters);
    }

    const Pack& m_bench;
    const Pack& m_cmp;
    model::Diagnostics& m_diagnostics;
    model::config::Result m_result;
    Similarity m_similarity;
};

} // namespace

FrameParts partsOfFrame(const std::string& frame) {
    const QString text = QString::fromStdString(frame);
    if (text.count(' ') < 6)
        return {};
    const auto word = [&](int index) { // without its comma
        const QString whole = text.section(' ', index, index);
        return whole.left(whole.size() - 1);
    };
    return {word(1).section('/', -1).toStdString(), word(3).toStdString(), word(5).toStdString(),
            text.section(' ', 6).toStdString()};
}

model::config::Result comparePacks(const Pack& bench, const Pack& cmp, model::Diagnostics& diagnostics) {
    return PackComparison(bench, cmp, diagnostics).finish();
}

} // namespace analysis::config
