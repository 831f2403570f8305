// What a stage that is neither a profile nor a dump gives the window: a way to read it, and its views.
#pragma once

#include "importers/stage_sources.h"
#include "model/table.h"

namespace ui {

class DockArea;
class Workspace;

// Each stage adds its own data.
struct StageAnswer {
    virtual ~StageAnswer() = default;

    model::RowLook::Tone tone = model::RowLook::Tone::Plain;
    std::string headline; // the start page shows it too
    model::Diagnostics diagnostics;
};

using StageAnswerPtr = std::shared_ptr<const StageAnswer>;

struct StageReading {
    importers::StageSource source;
    std::optional<importers::StageSource> baseline; // of the same stage
    StageAnswerPtr earlier;                         // the same job's, or null; its baseline may be another
    importers::LoadContext context;
};

struct StageParts {
    model::Stage stage = model::Stage::Migration;
    // Runs off the GUI thread. Bad input is a diagnostic. To say that nothing has changed, it returns
    // `earlier`.
    StageAnswerPtr (*read)(const StageReading&) = nullptr;
    DockArea* (*makeArea)(Workspace&) = nullptr;
};

// Profiles and dumps have no `read`.
StageParts partsOf(model::Stage stage);

} // namespace ui
