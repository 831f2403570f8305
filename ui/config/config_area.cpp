#include "ui/config/config_area.h"

#include "analysis/config_check/check_sheets.h"
#include "analysis/config_check/pack_comparison.h"
#include "importers/config_check/pack_reader.h"
#include "importers/config_check/workbook_reader.h"
#include "ui/config/config_view.h"
#include "ui/stages/stage_panes.h"
#include "ui/views/messages_view.h"
#include "ui/window/dock_area.h"

namespace ui {
namespace {

void answerWithResult(ConfigAnswer& answer, model::config::Result found) {
    const auto result = std::make_shared<const model::config::Result>(std::move(found));
    answer.compared = true;
    answer.differences = analysis::config::differencesOf(*result);
    answer.words = analysis::config::answerOf(*result, answer.differences);
    answer.tables = {analysis::config::differencesTable(answer.differences),
                     analysis::config::checksTable(*result, answer.differences)};
    answer.sheets = analysis::config::checkSheets(result, analysis::config::SheetsFor::People);
}

void answerWithPacks(ConfigAnswer& answer, const StageReading& reading) {
    const auto read = [&](const importers::StageSource& source) {
        return importers::config::readPack(source, answer.diagnostics, reading.context.stop);
    };
    const model::config::Pack cmp = read(reading.source);
    reading.context.report(0.5);
    const model::config::Pack bench = reading.baseline ? read(*reading.baseline) : model::config::Pack();
    if (!cmp.isEmpty() && !bench.isEmpty()) {
        answer.benchName = reading.baseline->name;
        answer.cmpName = reading.source.name;
        return answerWithResult(answer, analysis::config::comparePacks(bench, cmp, answer.diagnostics));
    }
    const model::config::Pack& readable = cmp.isEmpty() ? bench : cmp;
    if (!readable.isEmpty()) {
        answer.words = analysis::config::answerOf(readable);
        answer.tables = {analysis::config::contentsTable(readable)};
    }
    if (cmp.isEmpty() || reading.baseline) {
        answer.words.tone = model::RowLook::Tone::Error;
        answer.words.headline = ConfigView::tr("No member of %1 could be read. Messages says why.")
                                    .arg(cmp.isEmpty() ? reading.source.name : reading.baseline->name)
                                    .toStdString();
    }
}

StageAnswerPtr readConfigStage(const StageReading& reading) {
    auto answer = std::make_shared<ConfigAnswer>();
    if (reading.source.takesBaseline)
        answerWithPacks(*answer, reading);
    else
        answerWithResult(*answer,
                         importers::config::readCheckWorkbook(reading.source.files.front(),
                                                              answer->diagnostics, reading.context.stop));
    answer->tone = answer->words.tone;
    answer->headline = answer->words.headline;
    return answer;
}

class ConfigArea final : public DockArea {
public:
    explicit ConfigArea(Workspace& workspace) : m_state(workspace, model::Stage::Config) {
        auto* details =
            new TextPane(workspace, "configDetails", [this] { return configDetailsHtml(m_state); });
        auto* checks = new TablesPane(workspace, "checks", ConfigView::tr("Checks"));
        arrange(workspace, {{new ConfigView(m_state)}, details, {checks, new MessagesView(workspace)}});
        const auto listChecks = [this, checks] {
            const auto answer = m_state.answer<ConfigAnswer>();
            if (!answer || !answer->compared)
                return checks->setTables({}, answer ? ConfigView::tr("The checks need both sides' packs.")
                                                    : QString());
            std::vector<model::Table> tables = answer->sheets;
            tables.insert(tables.begin(), answer->tables.back());
            checks->setTables(tables, ConfigView::tr("msprobe lists nothing here."));
        };
        listChecks();
        connect(&m_state, &StageState::answerChanged, checks, listChecks);
        connect(&m_state, &StageState::answerChanged, details, &TextPane::invalidate);
        connect(&m_state, &StageState::choiceChanged, details, &TextPane::invalidate);
    }
    ~ConfigArea() override { qDeleteAll(views()); } // before the state that they read
    Q_DISABLE_COPY_MOVE(ConfigArea)

private:
    StageState m_state;
};

} // namespace

StageParts configParts() {
    return {model::Stage::Config, readConfigStage,
            [](Workspace& workspace) -> DockArea* { return new ConfigArea(workspace); }};
}

} // namespace ui
