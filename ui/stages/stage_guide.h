// What each stage of a migration is for, what it needs, and what an open job says of it.
#pragma once

#include "ui/project.h"

namespace ui {

inline constexpr std::array allStages{model::Stage::Migration, model::Stage::Config,   model::Stage::Monitor,
                                      model::Stage::Precheck,  model::Stage::Accuracy, model::Stage::Speed};

struct StageGuide {
    QString title;
    QString whatToDrop;
    QString howToCollect; // lines of code
    QString sample;       // the path of its simulated data
};

StageGuide guideTo(model::Stage stage);
// A heading for its jobs, short enough for a narrow list.
QString headingOf(model::Stage stage);

// The open jobs of that stage, but for those that are only another's baseline or golden.
std::vector<JobPtr> leadingJobs(const Project& project, model::Stage stage);

struct JobVerdict {
    model::RowLook::Tone tone = model::RowLook::Tone::Plain;
    QString headline;
};

// Work for another thread, as a profile has to be analysed first.
std::function<JobVerdict(const std::stop_token&)> verdictOn(const JobPtr& open, int threads);

} // namespace ui
