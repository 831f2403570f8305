#include "ui/migration/migration_view.h"

#include "ui/stages/grouped_table.h"
#include "ui/views/html_page.h"
#include "ui/views/page_parts.h"
#include "ui/views/scope_controls.h"
#include "widgets/table/table_widget.h"

#include <QFileDialog>
#include <QFontDatabase>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace ui {
namespace {

using model::migration::Item;
using model::migration::Topic;

constexpr std::array migrationGroupings{"", "file", "api"}; // the first is by topic

// In the order of their most urgent items. Long lists start folded, so that the headings are in sight.
std::vector<RowGroup> groupsOfItems(const std::vector<Item>& items, const std::string& by) {
    constexpr std::size_t fewItems = 60;
    std::vector<RowGroup> groups;
    std::map<std::string, std::size_t> places;
    for (std::size_t row = 0; row < items.size(); ++row) {
        const Item& item = items[row];
        const bool byTopic = by.empty() || (by == "api" && (item.api.empty() || item.topic == Topic::Change));
        const std::string title = byTopic             ? analysis::migration::topicTitle(item.topic)
                                  : by == "api"       ? item.api
                                  : item.file.empty() ? MigrationView::tr("In no known file").toStdString()
                                                      : item.file;
        const auto place = places.emplace(title, groups.size());
        if (place.second)
            groups.push_back({title, row == 0 || (items.size() <= fewItems && item.topic != Topic::Change)});
        groups[place.first->second].rows.push_back(row);
    }
    for (RowGroup& group : groups) {
        if (by == "file")
            std::ranges::stable_sort(group.rows, {}, [&](std::size_t row) { return items[row].line; });
    }
    return groups;
}

QString codeHtml(const QString& text) {
    return "<p style='margin:0; white-space:pre-wrap; font-size:small; font-family:\"" +
           QFontDatabase::systemFont(QFontDatabase::FixedFont).family() + "\"'>" + text + "</p>";
}

// Without the indent that all its lines share, as the pane is narrow.
QString excerptHtml(const model::migration::Excerpt& excerpt) {
    std::size_t indent = std::string::npos;
    for (const std::string& line : excerpt.lines)
        indent = std::min(indent, line.find_first_not_of(" \t"));
    QString html = "<table width='100%' cellspacing='0' cellpadding='1'>";
    for (std::size_t i = 0; i < excerpt.lines.size(); ++i) {
        const std::string& line = excerpt.lines[i];
        const bool own = i >= excerpt.begin && i < excerpt.end;
        html += (own ? "<tr bgcolor='" + widgets::theme().selection.name() + "'>" : "<tr>") +
                "<td width='32'>" +
                codeHtml(HtmlPage::quiet(QString::number(excerpt.firstLine + static_cast<int>(i)))) +
                "</td><td>" +
                codeHtml(HtmlPage::escaped(widgets::qt(line.substr(std::min(indent, line.size()))))) +
                "</td></tr>";
    }
    return html + "</table>";
}

} // namespace

MigrationView::MigrationView(MigrationState& state)
    : PageView(state.stage().workspace(), "migration", tr("Migration")), m_state(state),
      m_answer(new AnswerText("migrationAnswer")), m_list(new GroupedTable("migrationItems")),
      m_grouping(choiceBox(tr("Group by"), 8, {tr("By topic"), tr("By file"), tr("By API")})),
      m_profile(choiceBox(tr("The profile that ranks the advice"), 16)) {
    auto* source = new QPushButton(tr("Source Folder…"));
    source->setObjectName("sourceFolder");
    source->setToolTip(tr("Point to the project that the migration tool was given"));
    m_grouping->setObjectName("migrationGrouping");
    m_profile->setObjectName("migrationProfile");
    addControl(m_grouping);
    addControl(m_profile);
    addControl(source);
    addSpace();
    addControl(m_list->filter());
    addExportButton([this] {
        if (!m_state.survey())
            return std::vector<model::Table>();
        std::vector<model::Table> tables = analysis::migration::summaryTables(m_state.survey());
        tables.insert(tables.begin(), analysis::migration::itemsTable(m_state.survey()));
        return tables;
    });
    offerCopyAndExport(m_list->tree());
    setPage(m_list->pageUnder(m_answer));

    connect(source, &QPushButton::clicked, this, &MigrationView::askForSource);
    connectControls();
    invalidate();
}

void MigrationView::connectControls() {
    connect(&m_state, &MigrationState::surveyChanged, this, &MigrationView::invalidate);
    connect(&m_state.stage(), &StageState::choiceChanged, this, &MigrationView::showChoice);
    connect(&m_workspace, &Workspace::jobChanged, m_list->filter(), &QLineEdit::clear);
    connect(&m_workspace.project(), &Project::jobsChanged, this, &MigrationView::listProfiles);
    connect(m_list, &GroupedTable::rowChosen, &m_state, &MigrationState::chooseRow);
    connect(m_list, &GroupedTable::rowActivated, this, [this](std::size_t row) {
        const analysis::migration::SurveyPtr survey = m_state.survey();
        if (const auto* time = survey ? survey->timeOf(survey->reports.items[row]) : nullptr)
            m_state.showInProfile(time->longest);
    });
    connect(m_grouping, &QComboBox::activated, this, [this](int index) {
        StageChoice choice = m_state.stage().choice();
        choice.group = migrationGroupings[static_cast<std::size_t>(index)];
        m_state.stage().choose(choice);
    });
    connect(m_profile, &QComboBox::activated, this, [this] {
        const std::vector<JobPtr>& jobs = m_workspace.project().jobs();
        const auto index = static_cast<std::size_t>(m_profile->currentData().toInt());
        m_state.chooseProfile(index < jobs.size() ? jobs[index] : nullptr);
    });
}

void MigrationView::refresh() {
    listProfiles();
    const analysis::migration::SurveyPtr& survey = m_state.survey();
    if (!survey) {
        const bool read = m_state.stage().answer<MigrationAnswer>() != nullptr;
        return showMessage(read ? tr("Looking for the source…") : m_state.stage().whyNothing());
    }
    if (survey->reports.reports.empty())
        return showMessage(whyNoRank());
    const analysis::migration::Answer answer = analysis::migration::answerOf(*survey);
    const QString ranking =
        survey->times ? widgets::qt(answer.aside) : tr("Open a profile to rank the advice by time.");
    m_answer->say(answer.tone, widgets::qt(answer.headline), widgets::qt(answer.reason),
                  (ranking + ' ' + sourceSentence()).trimmed());
    listItems();
    showChoice();
    showPage();
}

QString MigrationView::sourceSentence() const {
    const model::migration::Reports& reports = m_state.survey()->reports;
    if (const model::Diagnostics& problems = m_state.sourceProblems(); !problems.empty())
        return QFileInfo(widgets::qt(problems.front().file)).fileName() + ": " +
               widgets::qt(problems.front().message);
    if (reports.fromRewritten)
        return tr("The source lines are from the rewritten project. Source Folder takes the original.");
    const bool needless = std::ranges::all_of(reports.items, &std::string::empty, &Item::file);
    return needless || !reports.sourceFolder.empty()
               ? QString()
               : tr("To see the source lines, choose the Source Folder.");
}

void MigrationView::listProfiles() {
    const std::vector<JobPtr>& jobs = m_workspace.project().jobs();
    m_profile->clear();
    m_profile->addItem(tr("No profile"), -1);
    for (std::size_t index = 0; index < jobs.size(); ++index) {
        if (jobs[index]->kind() == model::Stage::Speed)
            m_profile->addItem(tr("Time in %1").arg(jobs[index]->sources.name), static_cast<int>(index));
        if (jobs[index] == m_state.profile())
            m_profile->setCurrentIndex(m_profile->count() - 1);
    }
    m_profile->setEnabled(m_profile->count() > 1);
}

void MigrationView::listItems() {
    const analysis::migration::SurveyPtr survey = m_state.survey();
    m_listedBy = m_state.stage().choice().group;
    m_grouping->setCurrentIndex(
        static_cast<int>(std::ranges::find(migrationGroupings, m_listedBy) - migrationGroupings.begin()));
    model::Table table = analysis::migration::itemsTable(survey);
    table.retitle("topic", "");
    // A row is named by what its heading does not say.
    table.columns.front().value = [survey, byApi = m_listedBy == "api"](std::size_t row) {
        const Item& item = survey->reports.items[row];
        return byApi && item.topic != Topic::Change ? analysis::migration::topicTitle(item.topic)
               : item.api.empty()                   ? item.file
                                                    : item.api;
    };
    // There is room for one of the two, and the details have both.
    table.columns.push_back({"gist", tr("Source line or advice").toStdString(), model::Unit::Text,
                             [survey, source = table.column("source")->value,
                              note = table.column("note")->value](std::size_t row) {
                                 const Item& item = survey->reports.items[row];
                                 return item.excerpt && item.topic <= Topic::Unknown ? source(row)
                                                                                     : note(row);
                             },
                             false, true});
    table.retitle("source", "");
    table.retitle("note", "");
    table.look = [survey](std::size_t row) {
        return model::RowLook{analysis::migration::toneOf(survey->reports.items[row].topic)};
    };
    m_list->setTable(std::move(table), groupsOfItems(survey->reports.items, m_listedBy),
                     tr("The reports have no rows."));
}

void MigrationView::showChoice() {
    if (m_state.survey() && m_listedBy != m_state.stage().choice().group)
        listItems();
    if (const std::optional<std::size_t> row = m_state.chosenRow())
        m_list->showRow(*row);
}

void MigrationView::askForSource() {
    const QString folder =
        QFileDialog::getExistingDirectory(this, tr("The Project That the Migration Tool Was Given"),
                                          QFileInfo(m_workspace.job()->sources.path).path());
    if (!folder.isEmpty())
        m_workspace.changeNotes([&](JobNotes& notes) { notes.sourceFolder = folder; });
}

QString migrationDetailsHtml(const MigrationState& state) {
    const std::optional<std::size_t> row = state.chosenRow();
    if (!row)
        return {};
    const Item& item = state.survey()->reports.items[*row];
    HtmlPage page;
    page.title(widgets::qt(item.api.empty() ? item.file : item.api));
    page.field(MigrationView::tr("Topic"), widgets::qt(analysis::migration::topicTitle(item.topic)));
    page.field(MigrationView::tr("Place"), widgets::qt(analysis::migration::placeOf(item)));
    // A tip may be code.
    const bool asWritten = !item.namesFunctions && item.text.find('\n') != std::string::npos;
    page.line("<span style='white-space:pre-wrap'>" +
              HtmlPage::escaped(widgets::qt(asWritten ? item.text : analysis::migration::noteOf(item))) +
              "</span>");
    if (const analysis::migration::ApiTime* time = state.survey()->timeOf(item)) {
        page.heading(MigrationView::tr("All its calls in %1").arg(widgets::qt(time->longest.rank->label)));
        page.field(MigrationView::tr("Operator"), widgets::qt(time->operatorName()));
        page.field(MigrationView::tr("Calls"), widgets::countText(time->calls));
        page.field(MigrationView::tr("On the host"), widgets::durationText(time->hostNs));
        page.field(MigrationView::tr("On the device"),
                   time->deviceNs > 0 ? widgets::durationText(time->deviceNs) : "");
        page.line(HtmlPage::link("operator", MigrationView::tr("Show the longest on the timeline")));
    }
    if (!item.excerpt)
        return page.finish();
    page.heading(state.survey()->reports.fromRewritten ? MigrationView::tr("Rewritten source")
                                                       : MigrationView::tr("Source"));
    return page.finish() + excerptHtml(*item.excerpt);
}

} // namespace ui
