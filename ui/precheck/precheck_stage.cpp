#include "ui/precheck/precheck_stage.h"

#include "analysis/precheck/review_words.h"
#include "importers/precheck/precheck_reader.h"
#include "importers/side_names.h"
#include "ui/precheck/checked_calls_view.h"
#include "ui/precheck/precheck_view.h"
#include "ui/views/messages_view.h"
#include "ui/window/dock_area.h"

namespace ui {
namespace {

class PrecheckArea final : public DockArea {
public:
    explicit PrecheckArea(Workspace& workspace) : m_state(workspace, model::Stage::Precheck) {
        arrange(workspace, {.pages = {new PrecheckView(m_state)},
                            .tables = {new CheckedCallsView(m_state), new MessagesView(workspace)}});
    }
    ~PrecheckArea() override { qDeleteAll(views()); } // before the state that they read
    Q_DISABLE_COPY_MOVE(PrecheckArea)

private:
    StageState m_state;
};

StageAnswerPtr readPrecheckStage(const StageReading& reading) {
    const auto answer = std::make_shared<PrecheckAnswer>();
    const importers::precheck::Sides sides =
        importers::precheck::readSides(reading.source, reading.baseline, reading.context);
    answer->diagnostics = sides.diagnostics;
    if (!sides.npu) {
        answer->tone = model::RowLook::Tone::Warning;
        answer->headline = sides.diagnostics.front().message;
        return answer;
    }
    answer->review = analysis::precheck::reviewOf(sides.npu, sides.gpu, reading.context.stop);
    std::ranges::copy(answer->review->diagnostics, std::back_inserter(answer->diagnostics));
    const analysis::precheck::Answer words = analysis::precheck::answerOf(*answer->review);
    answer->tone = words.tone;
    answer->headline = words.headline;
    answer->sidesAreGuessed = sides.gpu && !importers::looksLikeBaseline(reading.baseline->path.toStdString(),
                                                                         reading.source.path.toStdString());
    return answer;
}

} // namespace

// Calls and outputs go by name, so that a choice outlasts another baseline. `step` tells namesakes apart.
PrecheckChoice PrecheckChoice::in(const StageState& state) {
    const auto answer = state.answer<PrecheckAnswer>();
    if (!answer || !answer->review || answer->review->calls.empty())
        return {};
    const analysis::precheck::Review& review = *answer->review;
    const StageChoice& choice = state.choice();
    auto call = static_cast<std::uint32_t>(choice.step.value_or(-1));
    if (call >= review.calls.size() || review.calls[call].name != choice.item)
        call = choice.item.empty() ? analysis::precheck::none : review.callNamed(choice.item);
    if (call == analysis::precheck::none)
        return {answer->review, review.worstFirst.front(),
                review.calls[review.worstFirst.front()].tellingOutput};
    PrecheckChoice found{answer->review, call, review.calls[call].tellingOutput, !choice.group.empty()};
    for (const std::uint32_t output : review.outputsOf(call))
        found.output = review.nameOf(output) == choice.part ? output : found.output;
    return found;
}

void PrecheckChoice::choose(StageState& state, const QString& viewId) const {
    const analysis::precheck::Call& own = review->calls[call];
    state.choose({std::string(inGroup ? review->groups[own.group].api : ""), std::string(own.name),
                  std::string(output != analysis::precheck::none ? review->nameOf(output) : ""),
                  static_cast<int>(call)},
                 viewId);
}

StageParts precheckParts() {
    return {model::Stage::Precheck, readPrecheckStage,
            [](Workspace& workspace) -> DockArea* { return new PrecheckArea(workspace); }};
}

} // namespace ui
