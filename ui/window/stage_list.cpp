#include "ui/window/stage_list.h"

#include "ui/views/page_parts.h"
#include "widgets/controls.h"

#include <QClipboard>
#include <QFontDatabase>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace ui {

class StageRow final : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(ui::StageRow)
public:
    explicit StageRow(model::Stage own)
        : stage(own), open(new QPushButton), how(new QPushButton(tr("How to Collect"))),
          m_verdict(new AnswerText(QString("stageVerdict%1").arg(number()))) {
        const StageGuide guide = guideTo(stage);
        setObjectName("stageRow");
        QLabel* title = widgets::plainLabel(tr("%1. %2").arg(QString::number(number()), guide.title));
        title->setObjectName("viewName");
        m_drop = widgets::plainLabel(guide.whatToDrop, true);
        m_drop->setWordWrap(true);
        open->setObjectName(QString("openStage%1").arg(number()));
        open->setMinimumWidth(fontMetrics().horizontalAdvance(tr("Try a Sample")) + 24);
        how->setObjectName(QString("collectStage%1").arg(number()));
        how->setCheckable(true);
        for (QPushButton* button : {how, open}) {
            button->setAutoDefault(true);
            button->setAccessibleDescription(guide.title);
        }
        QWidget* code = makeCode(guide.howToCollect);
        connect(how, &QPushButton::toggled, code, &QWidget::setVisible);
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins(12, 8, 10, 9);
        grid->setVerticalSpacing(3);
        grid->setColumnStretch(0, 1);
        grid->addWidget(title, 0, 0);
        grid->addWidget(how, 0, 1);
        grid->addWidget(open, 0, 2);
        for (QWidget* below : {static_cast<QWidget*>(m_drop), static_cast<QWidget*>(m_verdict), code})
            grid->addWidget(below, grid->rowCount(), 0, 1, 3);
        code->hide();
    }

    void showJob(const JobPtr& now, std::size_t others, int threads) {
        job = now;
        open->setText(now ? tr("Show") : tr("Try a Sample"));
        m_drop->setVisible(!now);
        m_verdict->setVisible(now != nullptr);
        if (!now)
            return m_task.cancel();
        const QString name =
            others == 0 ? now->sources.name
                        : tr("%1, and %2 more under Project").arg(now->sources.name, QString::number(others));
        m_task.run(verdictOn(now, threads), [this, name](const JobVerdict& verdict) {
            m_verdict->say(verdict.tone, {}, verdict.headline, name);
        });
    }

    const model::Stage stage;
    QPushButton* const open;
    QPushButton* const how;
    std::weak_ptr<Job> job;

private:
    int number() const { return static_cast<int>(stage) + 1; }

    QWidget* makeCode(const QString& lines) {
        auto* box = new QFrame;
        box->setObjectName("codeBox");
        QLabel* text = widgets::plainLabel(lines);
        QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
        fixed.setPointSizeF(font().pointSizeF());
        text->setFont(fixed);
        text->setTextInteractionFlags(Qt::TextSelectableByMouse);
        text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* copy = new QAction(widgets::icon(widgets::Glyph::Copy), tr("Copy These Lines"), box);
        connect(copy, &QAction::triggered, box,
                [lines] { QGuiApplication::clipboard()->setText(lines + '\n'); });
        QToolButton* button = widgets::toolButton(copy);
        button->setObjectName(QString("copyStage%1").arg(number()));
        auto* layout = new QHBoxLayout(box);
        layout->setContentsMargins(8, 6, 4, 6);
        layout->addWidget(text, 1);
        layout->addWidget(button, 0, Qt::AlignTop);
        return box;
    }

    AnswerText* m_verdict;
    QLabel* m_drop = nullptr;
    widgets::LatestTask m_task;
};

StageList::StageList(Workspace& workspace) : m_workspace(workspace) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->addStretch();
    layout->addWidget(
        widgets::plainLabel(tr("From GPU to NPU, stage by stage. Start wherever you are."), true));
    for (const model::Stage stage : allStages) {
        StageRow* row = m_rows.emplace_back(new StageRow(stage));
        layout->addWidget(row);
        connect(row->open, &QPushButton::clicked, this, [this, row] {
            if (const JobPtr job = row->job.lock())
                Q_EMIT jobChosen(job);
            else
                m_workspace.project().open({guideTo(row->stage).sample});
        });
        connect(row->how, &QPushButton::clicked, this, [this, row] {
            for (StageRow* other : m_rows)
                other->how->setChecked(other == row && row->how->isChecked());
        });
    }
    layout->addStretch();
    setWidget(column);
    connect(&workspace.project(), &Project::jobsChanged, this, &StageList::refresh);
    connect(&workspace.project(), &Project::ranksArrived, this, &StageList::refresh);
}

void StageList::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    refresh();
}

void StageList::refresh() {
    for (StageRow* row : isVisible() ? m_rows : std::vector<StageRow*>()) {
        std::vector<JobPtr> jobs = leadingJobs(m_workspace.project(), row->stage);
        std::ranges::stable_sort(jobs, std::greater{}, [this](const JobPtr& job) {
            return std::pair(job == m_workspace.job(), job->started);
        });
        row->showJob(jobs.empty() ? nullptr : jobs.front(), std::max<std::size_t>(jobs.size(), 1) - 1,
                     m_workspace.project().threads());
    }
}

} // namespace ui
