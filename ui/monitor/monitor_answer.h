// What the window knows of a monitored run, and what a choice in its views means.
#pragma once

#include "analysis/monitor/pictures.h"
#include "importers/monitor/monitor_reader.h"
#include "ui/questions.h"
#include "ui/stages/stage.h"

namespace ui {

struct MonitorAnswer final : StageAnswer {
    importers::monitor::ReadingPtr reading;
    importers::monitor::ReadingPtr baseline;
    analysis::monitor::HealthPtr health;
    qint64 tookMs = 0;
};

StageParts monitorParts();
StageAnswerPtr readMonitor(const StageReading& reading);

// In a choice, the group is a scope with its attempt, the item a layer and the part a statistic.
std::string monitorGroupOf(const model::monitor::Curve& curve);
StageChoice choiceOf(const model::monitor::Curve& curve, std::string_view statistic, std::optional<int> step);
StageChoice choiceOf(const analysis::monitor::Episode& episode);
// The choice if the run has its group, and otherwise what tells most. The run must have curves.
StageChoice choiceIn(const analysis::monitor::Health& health, const StageChoice& choice);
// The first curve of each group.
std::vector<const model::monitor::Curve*> groupsOf(const model::monitor::Run& run);

} // namespace ui
