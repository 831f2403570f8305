#include "analysis/advice/advice.h"

#include "analysis/advice/job_rules.h"
#include "analysis/advice/rule_parts.h"
#include "analysis/cluster/own_work.h"
#include "analysis/compare/pairing.h"
#include "model/parallel.h"

#include <numeric>

namespace analysis::advice {
namespace {

using model::Nanos;

// One finding while it is gathered from the ranks.
struct DraftFinding {
    Finding finding;
    std::vector<std::uint32_t> places;
    std::optional<path::WhatIf> remedy; // of them all together
    Nanos weightNs = -1;                // of the rank whose words it has
    std::optional<Nanos> quotedNs;      // the loss that those words tell of
};

void joinRemedy(path::WhatIf& all, path::WhatIf more) {
    const auto join = [&](auto member) {
        if ((all.*member).empty())
            all.*member = std::move(more.*member);
        else
            (all.*member).insert((all.*member).end(), (more.*member).begin(), (more.*member).end());
    };
    using path::WhatIf;
    join(&WhatIf::cuts), join(&WhatIf::scales), join(&WhatIf::skips), join(&WhatIf::unblocked),
        join(&WhatIf::launchedInTime), join(&WhatIf::likePeers), join(&WhatIf::likenesses);
    all.noLaunchGaps = all.noLaunchGaps || more.noLaunchGaps;
    all.noPeerWaits = all.noPeerWaits || more.noPeerWaits;
}

// Without launches nothing ties the host to the device, and a replay would claim that a change on the one
// does nothing for a step that ends on the other.
bool canReplay(const Subject& subject, const path::WhatIf& remedy) {
    if (!subject.report || subject.walls.onHost || !subject.rank.launches.empty())
        return subject.report.has_value();
    const auto onDevice = [&](const path::WhatIf::Cut& cut) {
        return model::isDeviceWork(subject.rank.slices.kind[cut.slice]);
    };
    const bool endsOnHost =
        subject.report->step.hostNs &&
        std::ranges::count(subject.rank.tracks, model::TrackRole::Framework, &model::Track::role) > 0;
    return !endsOnHost && remedy.skips.empty() && remedy.unblocked.empty() &&
           std::ranges::all_of(remedy.cuts, onDevice);
}

std::optional<Nanos> quotedLossNs(const Subject& subject, const Lead& lead) {
    if (!subject.report || !lead.part)
        return std::nullopt;
    return lead.cause ? subject.report->idle->byCauseNs[static_cast<std::size_t>(*lead.cause)]
                      : subject.report->step[*lead.part];
}

class Adviser {
public:
    Adviser(const Request& request, std::stop_token stop) : m_request(request), m_stop(std::move(stop)) {
        m_advice.step = request.step;
        for (const std::span<const Rule> list : {stepRules(), operatorRules()})
            std::ranges::copy_if(list, std::back_inserter(m_rules),
                                 [&](const Rule& rule) { return isWanted(rule.area); });
    }

    Advice run() && {
        m_advice.inspectedRanks = m_request.graph ? m_request.graph->ranks().size() : 0;
        m_advice.jobRanks =
            std::max(m_advice.inspectedRanks, m_request.cluster ? m_request.cluster->ranks.size() : 0);
        if (m_request.judgesJob && m_request.cluster && !m_request.cluster->ranks.empty())
            judgeJob();
        std::vector<std::string> needs(
            m_rules.size(), Words::tr("The ranks' own captures: these files hold only summaries."));
        std::vector<bool> ran(m_rules.size());
        for (std::uint32_t place = 0; place < m_advice.inspectedRanks && !m_stop.stop_requested(); ++place)
            inspect(place, needs, ran);
        for (std::size_t i = 0; i < m_rules.size(); ++i)
            account(m_rules[i].id, m_rules[i].name, ran[i] ? std::string() : needs[i]);
        if (m_stop.stop_requested())
            return {};
        measureStep();
        model::parallelFor(m_drafts.size(), m_request.threads,
                           [this](std::size_t i) { estimate(m_drafts[i]); });
        rankFindings();
        return std::move(m_advice);
    }

private:
    bool isWanted(Area area) const {
        return m_request.areas.empty() || std::ranges::count(m_request.areas, area) > 0;
    }

    void account(const char* id, const char* name, const std::string& needs) {
        if (needs.empty())
            ++m_advice.rulesRun;
        else
            m_advice.skipped.push_back({id, Words::tr(name), needs});
    }

    void judgeJob() {
        m_job.emplace(m_request.cluster, m_request.step).graph = m_request.graph.get();
        for (const JobRule& rule : jobRules()) {
            if (!isWanted(rule.area))
                continue;
            Outcome outcome = rule.check(*m_job);
            account(rule.id, rule.name, outcome.needs);
            for (Observation& seen : outcome.observations) {
                if (!m_request.onlyRanks.empty() && !seen.ranks.empty() &&
                    std::ranges::find_first_of(seen.ranks, m_request.onlyRanks) == seen.ranks.end())
                    continue;
                DraftFinding& draft = m_drafts.emplace_back();
                draft.remedy = std::exchange(seen.remedy, {});
                draft.places.resize(draft.remedy ? m_advice.inspectedRanks : 0);
                std::iota(draft.places.begin(), draft.places.end(), 0);
                const std::optional<int> worst =
                    seen.ranks.empty() ? std::nullopt : std::optional(seen.ranks.front());
                m_slow = m_slow || seen.lead.part;
                draft.finding = {std::move(seen), rule.id, rule.area, nullptr, worst};
            }
        }
    }

    // The baseline's rank, or for a straggler, its peer.
    void findCounterpart(Subject& subject) const {
        model::RankPtr other =
            subject.place < m_request.baselines.size() ? m_request.baselines[subject.place] : nullptr;
        for (const Straggler& straggler :
             m_job && !other ? std::span(m_job->verdict.stragglers) : std::span<const Straggler>()) {
            if (straggler.rank != subject.placeInCluster() || !straggler.peer ||
                m_job->verdict.pattern == StragglerPattern::OneStage)
                continue;
            for (const model::RankPtr& rank : m_request.graph->ranks()) {
                if (rank->number == m_request.cluster->ranks[*straggler.peer].number) {
                    other = rank;
                    subject.peer = rank->number;
                }
            }
        }
        if (!other || !isWanted(Area::Comparison))
            return;
        const std::optional<int> step = m_request.step;
        subject.diff = std::make_shared<const compare::RunDiff>(compare::diffRanks(
            {other, subject.rankPtr}, {step && other->stepNumbered(*step) ? step : std::nullopt, step},
            {.kernelsByType = true}));
    }

    void inspect(std::uint32_t place, std::vector<std::string>& needs, std::vector<bool>& ran) {
        Subject subject(*m_request.graph, place, m_request.cluster.get(), m_request.step);
        findCounterpart(subject);
        m_slow = m_slow || (subject.report && subject.report->isSlow());
        std::vector<Outcome> outcomes(m_rules.size());
        model::parallelFor(m_rules.size(), m_request.threads, [&](std::size_t i) {
            if (!m_stop.stop_requested())
                outcomes[i] = m_rules[i].check(subject);
        });
        for (std::size_t i = 0; i < m_rules.size(); ++i) {
            ran[i] = ran[i] || outcomes[i].needs.empty();
            needs[i] = outcomes[i].needs;
            for (Observation& seen : outcomes[i].observations)
                gather(m_rules[i], subject, std::move(seen));
        }
    }

    void gather(const Rule& rule, const Subject& subject, Observation seen) {
        auto draft = std::ranges::find_if(m_drafts, [&](const DraftFinding& one) {
            return one.finding.rule == rule.id && one.finding.title == seen.title;
        });
        if (draft == m_drafts.end())
            draft = m_drafts.insert(draft, DraftFinding{});
        if (std::optional<path::WhatIf> remedy = std::exchange(seen.remedy, {});
            remedy && canReplay(subject, *remedy)) {
            joinRemedy(draft->remedy ? *draft->remedy : draft->remedy.emplace(), std::move(*remedy));
            draft->places.push_back(subject.place);
        }
        seen.evidence.resize(std::min(seen.evidence.size(), mostEvidence));
        if (!seen.details && !seen.evidence.empty())
            seen.details = sliceList(subject.rankPtr, seen.evidence);
        std::vector<int> ranks = std::move(draft->finding.ranks);
        if (const Nanos weightNs = seen.savingNs.value_or(subject.totalNs(seen.evidence));
            weightNs > draft->weightNs) {
            draft->weightNs = weightNs;
            draft->quotedNs = quotedLossNs(subject, seen.lead);
            draft->finding = {
                std::move(seen),     rule.id,
                rule.area,           subject.rankPtr,
                subject.rank.number, subject.report ? subject.report->step.number : std::nullopt,
                subject.walls.onHost};
        }
        if (subject.rank.number)
            ranks.push_back(*subject.rank.number);
        draft->finding.ranks = std::move(ranks);
    }

    // The mean of timeOf(place, index) over the steps that count.
    template <typename TimeOf>
    std::optional<Nanos> meanOverSteps(std::span<const std::uint32_t> places, const TimeOf& timeOf) const {
        double totalNs = 0, count = 0;
        for (const std::uint32_t place : places) {
            const model::StepWalls& walls = m_request.graph->walls(place);
            const std::vector<compare::StepUse> uses = walls.steps.empty()
                                                           ? std::vector<compare::StepUse>()
                                                           : compare::useOfSteps(walls, m_request.step);
            for (std::size_t i = 0; i < uses.size(); ++i) {
                if (uses[i] == compare::StepUse::Compared) {
                    totalNs += static_cast<double>(timeOf(place, i, walls.steps[i].time.durationNs()));
                    ++count;
                }
            }
        }
        return count > 0 ? std::optional(static_cast<Nanos>(totalNs / count)) : std::nullopt;
    }

    void measureStep() {
        std::vector<std::uint32_t> places(m_advice.inspectedRanks);
        std::iota(places.begin(), places.end(), 0);
        m_advice.stepNs = meanOverSteps(places, [](std::uint32_t, std::size_t, Nanos wallNs) {
                              return wallNs;
                          }).value_or(0);
        if (m_advice.stepNs > 0 || !m_job)
            return;
        const std::vector<double> stepsNs = ownWorkOf(*m_job->cluster).stepNs;
        if (!stepsNs.empty())
            m_advice.stepNs = wholeNanos(m_job->scope.step ? stepsNs[*m_job->scope.step]
                                                           : std::reduce(stepsNs.begin(), stepsNs.end()) /
                                                                 static_cast<double>(stepsNs.size()));
    }

    void estimate(DraftFinding& draft) const {
        if (!draft.remedy || m_stop.stop_requested())
            return;
        const path::StepTimes replayedNs = m_request.graph->replay(*std::exchange(draft.remedy, {}));
        draft.finding.savingNs =
            meanOverSteps(draft.places, [&](std::uint32_t place, std::size_t step, Nanos wallNs) {
                return wallNs - replayedNs[place][step];
            });
    }

    void rankFindings() {
        std::vector<Finding>& findings = m_advice.findings;
        Nanos stragglersNs = 0;
        for (DraftFinding& draft : m_drafts) {
            Finding& finding = findings.emplace_back(std::move(draft.finding));
            if (finding.savingNs)
                finding.savingNs = std::max<Nanos>(0, *finding.savingNs);
            else
                finding.assumption.clear();
            if (draft.quotedNs && finding.savingNs > *draft.quotedNs + *draft.quotedNs / 100)
                finding.assumption +=
                    ' ' +
                    Words::tr(
                        "It exceeds the time seen, as it also counts other gaps and "
                        "waits that would close, on any rank, and is the mean over the steps in question.");
            if (finding.lead.page == Lead::Page::Cluster)
                stragglersNs += finding.savingNs.value_or(0);
        }
        // Waiting for a straggler that has been named is the same loss, told by its victims.
        std::erase_if(findings, [&](const Finding& finding) {
            return stragglersNs > 0 && finding.rule == "collective_wait" &&
                   finding.savingNs.value_or(0) < 2 * stragglersNs;
        });
        std::ranges::stable_sort(findings, std::greater{}, [](const Finding& finding) {
            return std::pair(finding.savingNs.value_or(0), !finding.savingNs);
        });
        for (Finding& finding : findings) {
            const Nanos savingNs = finding.savingNs.value_or(0);
            finding.standsOut = savingNs > 0 && savingNs >= m_advice.stepNs / 20;
        }
        // A slow step's loss stands out even where its saving is unknown, or hidden behind another.
        const auto loss = std::ranges::find_if(findings, [](const Finding& finding) {
            return finding.lead.part.value_or(model::WallPart::Compute) != model::WallPart::Compute;
        });
        if (m_slow && !m_advice.standsOut() && loss != findings.end())
            loss->standsOut = true;
    }

    const Request& m_request;
    std::stop_token m_stop;
    std::vector<Rule> m_rules;
    std::optional<JobSubject> m_job;
    std::vector<DraftFinding> m_drafts;
    bool m_slow = false; // some rank's step, or the summaries'
    Advice m_advice;
};

} // namespace

Advice advise(const Request& request, const std::stop_token& stop) {
    return Adviser(request, stop).run();
}

} // namespace analysis::advice
