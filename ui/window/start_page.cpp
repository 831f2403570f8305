#include "ui/window/start_page.h"

#include "importers/project/project_file.h"
#include "ui/window/stage_list.h"
#include "widgets/controls.h"
#include "widgets/text.h"

#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QStyle>
#include <QVBoxLayout>

namespace ui {
namespace {

QLabel* centredLabel(const QString& text, double scale, bool quiet) {
    QLabel* label = widgets::plainLabel(text, quiet);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(scale > 1.3);
    label->setFont(font);
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    return label;
}

} // namespace

StartPage::StartPage(Workspace& workspace)
    : m_project(workspace.project()), m_problem(widgets::plainLabel()),
      m_recentTitle(widgets::plainLabel(tr("Recent"), true)), m_recent(new QListWidget) {
    auto* logo = new QLabel;
    logo->setPixmap(widgets::icon(widgets::Glyph::Application).pixmap(QSize(128, 128)));
    logo->setScaledContents(true);
    logo->setFixedSize(64, 64);
    m_problem->setObjectName("importProblem");
    m_problem->setWordWrap(true);
    m_problem->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_recent->setObjectName("recent");
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setAccessibleName(m_recentTitle->text());
    m_recent->setCursor(Qt::PointingHandCursor);

    auto* column = new QWidget;
    column->setFixedWidth(fontMetrics().height() * 38);
    auto* layout = new QVBoxLayout(column);
    layout->addStretch(2);
    layout->addWidget(logo, 0, Qt::AlignHCenter);
    layout->addWidget(centredLabel(tr("Stepscope"), 2.2, false));
    layout->addWidget(centredLabel(
        tr("See where a training job loses time, memory and accuracy, on Ascend NPUs and on GPUs."), 1.1,
        true));
    layout->addSpacing(14);
    layout->addWidget(m_dropArea = makeDropArea());
    layout->addWidget(m_problem);
    layout->addSpacing(8);
    layout->addWidget(m_recentTitle);
    layout->addWidget(m_recent);
    layout->addStretch(3);
    auto* stages = new StageList(workspace);
    stages->setMaximumWidth(fontMetrics().height() * 48);
    auto* row = new QHBoxLayout(this);
    row->setSpacing(24);
    row->addStretch(1);
    row->addWidget(column);
    row->addWidget(stages, 100);
    row->addStretch(1);
    connect(stages, &StageList::jobChosen, this, &StartPage::jobChosen);

    const auto openRecent = [this](QListWidgetItem* item) {
        if (!m_project.isBusy()) // a double-click is also a click
            m_project.open({item->data(Qt::UserRole).toString()});
    };
    connect(m_recent, &QListWidget::itemClicked, this, openRecent);
    connect(m_recent, &QListWidget::itemActivated, this, openRecent);
    connect(&m_project, &Project::jobsChanged, this, &StartPage::refresh);
}

QWidget* StartPage::makeDropArea() {
    auto* area = new QFrame;
    area->setObjectName("dropArea");
    auto* import = new QPushButton(tr("Import Data…"));
    auto* sample = new QPushButton(tr("Try a Simulated Profile"));
    auto* whole = new QPushButton(tr("Try Every Stage"));
    whole->setObjectName("wholeSample");
    sample->setObjectName("sample");
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QPushButton* button : {import, sample, whole}) {
        button->setProperty("primary", button == import);
        button->setAutoDefault(true);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto* layout = new QVBoxLayout(area);
    layout->setContentsMargins(12, 28, 12, 28);
    layout->addWidget(centredLabel(tr("Drop a folder or files here"), 1.4, false));
    layout->addSpacing(4);
    layout->addWidget(centredLabel(tr("Profiles, traces, dumps and the data of every other stage"), 1, true));
    layout->addWidget(
        centredLabel(tr("One rank or a whole job, at any folder level, also in a .zip or .tar.gz"), 1, true));
    layout->addSpacing(12);
    layout->addLayout(buttons);
    setFocusProxy(import);
    connect(import, &QPushButton::clicked, this, &StartPage::importRequested);
    connect(sample, &QPushButton::clicked, this, [this] { m_project.open({samplePath()}); });
    connect(whole, &QPushButton::clicked, this, [this] { m_project.open(wholeSamplePaths()); });
    return area;
}

void StartPage::setDropTarget(bool hot) {
    m_dropArea->setProperty("hot", hot);
    m_dropArea->style()->polish(m_dropArea);
    m_dropArea->update();
}

void StartPage::showEvent(QShowEvent* event) {
    refresh();
    QWidget::showEvent(event);
}

void StartPage::refresh() {
    constexpr int mostShown = 7;
    QStringList problems;
    model::Diagnostics said = m_project.importDiagnostics();
    std::ranges::stable_sort(said, std::greater{}, &model::Diagnostic::severity);
    for (const model::Diagnostic& diagnostic : said)
        problems.append(widgets::shortened(widgets::qt(diagnostic.file), 90) + '\n' +
                        widgets::qt(diagnostic.message));
    if (problems.size() > 3)
        problems = problems.mid(0, 2) << tr("%1 more could not be opened.").arg(problems.size() - 2);
    m_problem->setText(problems.join('\n'));
    m_problem->setVisible(!problems.isEmpty());
    m_problem->setProperty("failed", !said.empty() && said.front().severity != model::Severity::Note);
    m_problem->style()->polish(m_problem);

    const int rowHeight = fontMetrics().height() + 10;
    m_recent->clear();
    for (const QString& path : m_project.storage().settings().recentPaths.mid(0, mostShown)) {
        auto* item =
            new QListWidgetItem(widgets::icon(importers::isProjectPath(path) ? widgets::Glyph::Application
                                                                             : widgets::Glyph::Folder),
                                QDir::toNativeSeparators(path), m_recent);
        item->setData(Qt::UserRole, path);
        item->setSizeHint({0, rowHeight});
    }
    m_recent->setMaximumHeight(m_recent->count() * rowHeight + 2);
    m_recent->setVisible(m_recent->count() > 0);
    m_recentTitle->setVisible(m_recent->count() > 0);
}

} // namespace ui
