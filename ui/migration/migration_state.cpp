#include "ui/migration/migration_state.h"

#include "importers/migration/script_lines.h"

namespace ui {
namespace {

// It outlasts a new order of the items.
std::string identityOfItem(const model::migration::Item& item) {
    return model::migration::topicNames[static_cast<std::size_t>(item.topic)] + ('\n' + item.api) + '\n' +
           analysis::migration::placeOf(item) + '\n' + item.text;
}

} // namespace

MigrationState::MigrationState(Workspace& workspace) : m_stage(workspace, model::Stage::Migration) {
    connect(&m_stage, &StageState::answerChanged, this, &MigrationState::follow);
    connect(&workspace, &Workspace::notesChanged, this, &MigrationState::follow);
    connect(&workspace.project(), &Project::ranksArrived, this, &MigrationState::follow);
    connect(&workspace.project(), &Project::jobsChanged, this, &MigrationState::follow);
    follow();
}

JobPtr MigrationState::profile() const {
    const std::vector<JobPtr>& jobs = m_stage.workspace().project().jobs();
    if (JobPtr chosen = m_chosenProfile.lock(); std::ranges::count(jobs, chosen) > 0)
        return chosen;
    const auto last =
        std::find_if(jobs.rbegin(), jobs.rend(), [](const JobPtr& job) { return !job->ranks().empty(); });
    return last != jobs.rend() && !m_ignoresProfiles ? *last : nullptr;
}

void MigrationState::chooseProfile(const JobPtr& job) {
    m_chosenProfile = job;
    m_ignoresProfiles = !job;
    if (job)
        m_stage.workspace().project().load(job);
    follow();
}

void MigrationState::showInProfile(const model::SliceRef& slice) {
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the survey goes when the job changes
    const model::SliceRef wanted = slice;
    if (const JobPtr job = profile(); job && wanted) {
        // In one step, so that one Back returns.
        m_stage.workspace().ask(
            [&](Selection& selection) {
                selection = {.job = job, .slice = wanted};
                selection.questions.operators = analysis::OperatorQuery{analysis::OperatorsOf::Host};
            },
            "timeline");
        m_stage.workspace().jumpTo(wanted);
    }
}

std::optional<std::size_t> MigrationState::chosenRow() const {
    if (!m_survey || m_survey->reports.items.empty())
        return std::nullopt;
    const std::vector<model::migration::Item>& items = m_survey->reports.items;
    const StageChoice& choice = m_stage.choice();
    const auto row = static_cast<std::size_t>(QByteArray::fromStdString(choice.part).toULongLong());
    if (choice.item.empty() || (row < items.size() && identityOfItem(items[row]) == choice.item))
        return choice.item.empty() ? 0 : row;
    return static_cast<std::size_t>(std::ranges::find(items, choice.item, identityOfItem) - items.begin()) %
           items.size();
}

void MigrationState::chooseRow(std::size_t row) {
    if (m_survey && row < m_survey->reports.items.size())
        m_stage.choose(
            {m_stage.choice().group, identityOfItem(m_survey->reports.items[row]), std::to_string(row)});
}

void MigrationState::follow() {
    const JobPtr& job = m_stage.workspace().job();
    Inputs inputs{job && job->kind() == model::Stage::Migration ? m_stage.answer<MigrationAnswer>()
                                                                : nullptr};
    if (inputs.answer) {
        inputs.sourceFolder = job->notes.sourceFolder;
        // The ranks run the same script, so one is enough.
        inputs.ranks = profile() ? profile()->ranks() : std::vector<model::RankPtr>();
        inputs.ranks.resize(std::min<std::size_t>(inputs.ranks.size(), 1));
    }
    const Inputs before = std::exchange(m_inputs, inputs);
    if (inputs.answer != before.answer || !inputs.answer) {
        m_task.cancel();
        m_survey.reset();
        Q_EMIT surveyChanged();
    }
    if (!inputs.answer || inputs == before)
        return;
    m_task.run(
        [inputs, source = job->stage->source](const std::stop_token& stop) {
            model::migration::Reports reports = inputs.answer->reports;
            model::Diagnostics problems;
            importers::migration::addExcerpts(reports, source, inputs.sourceFolder, problems, stop);
            return std::pair(analysis::migration::surveyOf(std::move(reports), {inputs.ranks}), problems);
        },
        [this](const std::pair<analysis::migration::SurveyPtr, model::Diagnostics>& result) {
            std::tie(m_survey, m_sourceProblems) = result;
            Q_EMIT surveyChanged();
        });
}

} // namespace ui
