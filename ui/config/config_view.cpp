#include "ui/config/config_view.h"

#include "analysis/accuracy/accuracy_words.h"
#include "ui/stages/grouped_table.h"
#include "ui/views/html_page.h"
#include "ui/views/page_parts.h"
#include "ui/window/import_dialog.h"
#include "widgets/table/table_widget.h"

#include <QFileInfo>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace ui {
namespace {

using analysis::config::Difference;
using analysis::config::Impact;

// Numerics are open, and so is the first group where nothing comes before it.
std::vector<RowGroup> groupsByImpact(const std::vector<Difference>& differences) {
    std::vector<RowGroup> groups;
    for (std::size_t row = 0; row < differences.size(); ++row) {
        const Impact impact = differences[row].meaning.impact;
        if (row == 0 || impact != differences[row - 1].meaning.impact)
            groups.push_back({analysis::config::impactTitle(impact), row == 0 || impact <= Impact::Possible});
        groups.back().rows.push_back(row);
    }
    return groups;
}

std::vector<RowGroup> groupsByCheck(const model::Table& contents) {
    std::vector<RowGroup> groups;
    for (std::size_t row = 0; row < contents.rowCount; ++row) {
        const std::string check = model::exactText(contents.column("check")->value(row));
        if (row == 0 || check != groups.back().title)
            groups.push_back({check});
        groups.back().rows.push_back(row);
    }
    return groups;
}

// The long values are whole in the details, so that the reasons keep their room.
model::Table differencesOnThePage(const std::shared_ptr<const ConfigAnswer>& answer) {
    model::Table table = answer->tables.front();
    for (const char* id : {"check", "impact"})
        table.retitle(id, "");
    for (const auto& side : {std::pair("bench", &Difference::bench), std::pair("cmp", &Difference::cmp)}) {
        model::Column& column = *std::ranges::find(table.columns, side.first, &model::Column::id);
        const model::Column brief{
            column.id + "_short", std::exchange(column.title, {}), model::Unit::Text,
            [answer, own = side.second](std::size_t row) {
                const std::optional<std::string>& value = (answer->differences[row].*own).value;
                return value ? model::Cell{widgets::shortened(widgets::qt(*value), 18).toStdString()}
                             : model::Cell{};
            }};
        table.columns.insert(std::ranges::find(table.columns, "impact", &model::Column::id), brief);
    }
    table.look = [answer](std::size_t row) {
        const Impact impact = answer->differences[row].meaning.impact;
        return model::RowLook{impact == Impact::Numerics   ? widgets::Tone::Error
                              : impact == Impact::Possible ? widgets::Tone::Warning
                                                           : widgets::Tone::Plain};
    };
    return table;
}

} // namespace

std::optional<std::size_t> ConfigAnswer::rowOf(const StageChoice& choice) const {
    const auto row = static_cast<std::size_t>(QByteArray::fromStdString(choice.part).toULongLong());
    if (row < differences.size() && differences[row].key == choice.item)
        return row;
    return differences.empty() ? std::nullopt : std::optional<std::size_t>(0);
}

ConfigView::ConfigView(StageState& state)
    : PageView(state.workspace(), "config", tr("Configuration")), m_state(state),
      m_answer(new AnswerText("configAnswer")), m_list(new GroupedTable("differences")),
      m_sides(state.makeBaselineControl(tr("No bench"), tr("Bench: %1"))),
      m_addPack(new QPushButton(tr("Add the Other Pack…"))) {
    m_addPack->setObjectName("addPack");
    addControl(m_sides);
    addControl(m_addPack);
    addSpace();
    addControl(m_list->filter());
    addExportButton([this] {
        const auto answer = m_state.answer<ConfigAnswer>();
        return answer ? answer->tables : std::vector<model::Table>();
    });
    offerCopyAndExport(m_list->tree());
    setPage(m_list->pageUnder(m_answer));

    connect(&state, &StageState::answerChanged, this, &ConfigView::invalidate);
    connect(&state, &StageState::choiceChanged, this, &ConfigView::showChoice);
    connect(&m_workspace, &Workspace::jobChanged, m_list->filter(), &QLineEdit::clear);
    connect(m_addPack, &QPushButton::clicked, this, &ConfigView::askForOtherPack);
    connect(m_list, &GroupedTable::rowChosen, this, [this](std::size_t row) {
        if (const auto answer = m_state.answer<ConfigAnswer>(); answer && row < answer->differences.size())
            m_state.choose({.item = answer->differences[row].key, .part = std::to_string(row)});
    });
    invalidate();
}

void ConfigView::refresh() {
    const auto answer = m_state.answer<ConfigAnswer>();
    m_sides->setVisible(answer && m_workspace.job()->stage->source.takesBaseline);
    m_addPack->setVisible(answer && !answer->compared);
    if (!answer || answer->tables.empty())
        return showMessage(answer ? widgets::qt(answer->headline) : m_state.whyNothing());
    m_answer->say(answer->tone, widgets::qt(answer->headline), widgets::qt(answer->words.reason),
                  widgets::qt(answer->words.aside));
    if (answer->compared) {
        m_list->setTable(differencesOnThePage(answer), groupsByImpact(answer->differences),
                         tr("Nothing differs in what was compared."));
    } else {
        model::Table contents = answer->tables.front();
        contents.retitle("check", "");
        m_list->setTable(contents, groupsByCheck(contents), tr("The pack's members are empty."));
    }
    showChoice();
    showPage();
}

void ConfigView::showChoice() {
    if (const auto answer = m_state.answer<ConfigAnswer>(); answer && answer->rowOf(m_state.choice()))
        m_list->showRow(*answer->rowOf(m_state.choice()));
}

void ConfigView::askForOtherPack() {
    auto* dialog = new ImportDialog(QFileInfo(m_workspace.job()->sources.path).path(), this);
    connect(dialog, &ImportDialog::chosen, this,
            [this](const QStringList& paths) { m_workspace.project().open(paths); });
    dialog->open();
}

QString configDetailsHtml(const StageState& state) {
    const auto answer = state.answer<ConfigAnswer>();
    const std::optional<std::size_t> row = answer ? answer->rowOf(state.choice()) : std::nullopt;
    HtmlPage page;
    if (!row) {
        page.note(answer ? ConfigView::tr("A difference is shown here in full, where there is one.")
                         : QString());
        return page.finish();
    }
    const Difference& one = answer->differences[*row];
    page.title(widgets::qt(one.key));
    page.line(HtmlPage::escaped(widgets::qt(one.meaning.reason)));
    page.field(ConfigView::tr("Check"), widgets::qt(analysis::config::checkTitle(one.check)));
    page.field(ConfigView::tr("Impact"), widgets::qt(analysis::config::impactTitle(one.meaning.impact)));
    page.field("msprobe", one.level ? widgets::idText(model::config::levelNames[indexOf(*one.level)])
                                    : ConfigView::tr("overlooks it"));
    if (one.moment)
        page.field(ConfigView::tr("First at"),
                   widgets::qt(analysis::placeText(one.moment->step, one.moment->rank)));
    if (one.count > 1)
        page.field(ConfigView::tr("Seen", "how often"),
                   ConfigView::tr("%1 times").arg(widgets::countText(one.count)));
    const auto addSide = [&](const QString& heading, const QString& name, const Difference::Side& side) {
        page.heading(name.isEmpty() ? heading : widgets::labelledText(heading, name));
        if (side.value)
            page.line(HtmlPage::escaped(widgets::qt(*side.value)));
        if (!side.detail.empty() || !side.value)
            page.note(!side.detail.empty() ? widgets::qt(side.detail)
                                           : ConfigView::tr("Nothing is recorded."));
    };
    addSide(ConfigView::tr("Bench"), answer->benchName, one.bench);
    addSide(ConfigView::tr("Cmp"), answer->cmpName, one.cmp);
    return page.finish();
}

} // namespace ui
