#include "ui/window/status_widgets.h"

#include "ui/projects/project_document.h"
#include "widgets/controls.h"
#include "widgets/text.h"

#include <QAction>
#include <QDir>
#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>

namespace ui {

LoadingBar::LoadingBar(Project& project) {
    setObjectName("footer");
    QLabel* text = widgets::plainLabel();
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedWidth(260);
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setObjectName("cancelLoading");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 3, 10, 3);
    layout->setSpacing(12);
    layout->addWidget(bar);
    layout->addWidget(cancel);
    layout->addWidget(text, 1);
    hide();

    connect(cancel, &QPushButton::clicked, &project, &Project::cancel);
    connect(&project, &Project::progressed, this, [this, text, bar, &project] {
        constexpr int resolution = 1000;
        int ranks = 0;
        int done = 0;
        double progress = 0;
        std::optional<double> compared;
        for (const JobPtr& job : project.jobs()) {
            compared = job->progress() && *job->progress() ? *job->progress() : compared;
            for (std::size_t i = 0, count = job->isLoading() ? job->members.size() : 0; i < count; ++i) {
                const bool loading = job->members[i].state == RankSlot::State::Loading;
                ++ranks;
                done += loading ? 0 : 1;
                progress += loading ? job->members[i].progress : 1;
            }
        }
        if (ranks > 0 && done == ranks) // the ranks are being put together, or a timeline is read
            ranks = -1;
        text->setText(ranks < 0 || (ranks == 0 && compared) ? tr("Reading…")
                      : ranks == 0                          ? tr("Looking for data…")
                                                            : tr("Loading: %1 of %2 ranks ready")
                                         .arg(widgets::countText(done), widgets::countText(ranks)));
        progress = ranks <= 0 ? compared.value_or(0) : progress;
        bar->setRange(0, ranks <= 0 && progress == 0 ? 0 : resolution);
        bar->setValue(static_cast<int>(resolution * progress / std::max(1, ranks)));
        setVisible(project.isBusy());
    });
}

DamageBanner::DamageBanner(Workspace& workspace) : m_workspace(workspace) {
    setObjectName("banner");
    auto* sign = new QToolButton;
    sign->setIcon(widgets::icon(widgets::Glyph::Warning));
    sign->setAttribute(Qt::WA_TransparentForMouseEvents);
    sign->setFocusPolicy(Qt::NoFocus);
    QLabel* text = widgets::plainLabel();
    text->setObjectName("damageSummary");
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* list = new QPushButton(tr("Show the List"));
    list->setObjectName("showMessages");
    auto* dismiss = new QAction(widgets::icon(widgets::Glyph::Close), tr("Dismiss"), this);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 1, 2, 2);
    layout->addWidget(sign);
    layout->addWidget(text, 1);
    layout->addWidget(list);
    layout->addWidget(widgets::toolButton(dismiss));
    hide();

    connect(list, &QPushButton::clicked, this, &DamageBanner::listRequested);
    connect(dismiss, &QAction::triggered, this, [this, text] {
        m_dismissed = text->text();
        hide();
    });
    connect(&workspace, &Workspace::diagnosticsChanged, this, [this, text] {
        text->setText(summary());
        setVisible(m_workspace.job() && !text->text().isEmpty() && text->text() != m_dismissed);
    });
}

QString DamageBanner::summary() const {
    model::Diagnostics problems = m_workspace.diagnostics();
    std::erase_if(problems, [this](const model::Diagnostic& d) { // what is missing has a banner of its own
        return d.severity == model::Severity::Note || m_workspace.project().document().isAboutMissing(d);
    });
    if (problems.empty())
        return {};
    const model::Diagnostic& first = problems.front();
    const QString file = QDir::fromNativeSeparators(widgets::qt(first.file));
    QString where = QFileInfo(file).fileName();
    const JobPtr& job = m_workspace.job();
    for (std::size_t i = 0; job && i < job->members.size(); ++i)
        where = job->sources.sources[i].files.contains(file) ? job->members[i].label : where;
    QString text =
        first.count > 1
            ? tr("%1, %2 times: %3").arg(where, widgets::countText(first.count), widgets::qt(first.message))
            : tr("%1: %2").arg(where, widgets::qt(first.message));
    return problems.size() > 1 ? tr("%1  (and %2 more)").arg(text, QString::number(problems.size() - 1))
                               : text;
}

} // namespace ui
