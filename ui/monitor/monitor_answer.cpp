#include "ui/monitor/monitor_answer.h"

#include "analysis/monitor/health_words.h"

#include <QElapsedTimer>

namespace ui {

StageAnswerPtr readMonitor(const StageReading& reading) {
    QElapsedTimer clock;
    clock.start();
    const auto earlier = std::dynamic_pointer_cast<const MonitorAnswer>(reading.earlier);
    const auto answer = std::make_shared<MonitorAnswer>();
    answer->reading =
        importers::monitor::readRun(reading.source, reading.context, earlier ? earlier->reading : nullptr);
    if (reading.baseline)
        answer->baseline = importers::monitor::readRun(*reading.baseline, reading.context,
                                                       earlier ? earlier->baseline : nullptr);
    if (earlier && earlier->reading == answer->reading && earlier->baseline == answer->baseline)
        return earlier;
    answer->health =
        analysis::monitor::judgeRun({.run = answer->reading->run,
                                     .baseline = answer->baseline ? answer->baseline->run : nullptr,
                                     .threads = reading.context.threads,
                                     .stop = reading.context.stop});
    const analysis::monitor::HealthAnswer said = analysis::monitor::answerOf(*answer->health);
    answer->tone = said.tone;
    answer->headline = said.headline;
    answer->diagnostics = answer->reading->diagnostics;
    if (answer->baseline)
        std::ranges::copy(answer->baseline->diagnostics, std::back_inserter(answer->diagnostics));
    answer->tookMs = clock.elapsed();
    return answer;
}

std::string monitorGroupOf(const model::monitor::Curve& curve) {
    return std::string(nameOf(curve.scope)) + ' ' + std::to_string(curve.attempt);
}

StageChoice choiceOf(const model::monitor::Curve& curve, std::string_view statistic,
                     std::optional<int> step) {
    return {monitorGroupOf(curve), curve.name, std::string(statistic), step, curve.rank};
}

StageChoice choiceOf(const analysis::monitor::Episode& episode) {
    return choiceOf(*episode.curve, analysis::monitor::Magnitudes(*episode.curve).statistic(), episode.step);
}

std::vector<const model::monitor::Curve*> groupsOf(const model::monitor::Run& run) {
    std::vector<const model::monitor::Curve*> groups;
    for (auto first = run.curves.begin(); first != run.curves.end();) {
        const model::monitor::Curve* curve = groups.emplace_back(first->get());
        first = std::partition_point(first, run.curves.end(), [curve](const model::monitor::CurvePtr& own) {
            return own->attempt == curve->attempt && own->scope == curve->scope;
        });
    }
    return groups;
}

StageChoice choiceIn(const analysis::monitor::Health& health, const StageChoice& choice) {
    const std::vector<const model::monitor::Curve*> groups = groupsOf(*health.run);
    if (std::ranges::any_of(groups,
                            [&](const auto* curve) { return monitorGroupOf(*curve) == choice.group; }))
        return choice;
    if (!health.anomalies.empty())
        return choiceOf(health.anomalies.front().cause);
    if (!health.partings.empty())
        return choiceOf(health.partings.front());
    const model::monitor::Curve& curve = *std::ranges::max(groups, {}, [](const model::monitor::Curve* own) {
        return std::tuple(own->attempt, own->scope == model::monitor::Scope::Reduced,
                          analysis::monitor::followsBatch(own->scope));
    });
    return choiceOf(curve, analysis::monitor::Magnitudes(curve).statistic(), {});
}

} // namespace ui
