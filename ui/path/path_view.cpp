#include "ui/path/path_view.h"

#include "ui/views/scope_controls.h"
#include "widgets/controls.h"
#include "widgets/table/table_widget.h"
#include "widgets/text.h"

#include <QAction>
#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace ui {

using widgets::TableWidget;

PathView::PathView(PathState& state)
    : TableView(state.workspace(), "path", tr("Critical Path")), m_state(state),
      m_scope(
          new ScopeControls(m_workspace, {[this] { return m_workspace.firstRank(); }, tr("Typical step")})),
      m_by(choiceBox(tr("Totals"), 11, {tr("By operator"), tr("By kind")})),
      m_sentence(widgets::plainLabel()), m_faster(new QCheckBox), m_times(new QDoubleSpinBox),
      m_noLaunchGaps(new QCheckBox(tr("No launch gaps"))),
      m_noPeerWaits(new QCheckBox(tr("No waiting for peers"))),
      m_likePeers(choiceBox(tr("The rank that works like its peers"), 18)) {
    auto* show = new QAction(tr("Show on the Timeline"), this);
    show->setCheckable(true);
    QToolButton* showButton = widgets::toolButton(show);
    showButton->setObjectName("showPath");
    m_by->setObjectName("pathBy");
    addControl(m_scope);
    addControl(m_by);
    addControl(showButton);
    addSpace();
    addFilterAndExport();
    addAbove(buildWhatIf());
    connectRows();

    connect(show, &QAction::triggered, &state, &PathState::setShown);
    connect(&m_workspace, &Workspace::questionsChanged, show,
            [this, show] { show->setChecked(m_state.question().shown); });
    connect(&state, &PathState::answerChanged, this, &PathView::invalidate);
    connect(&m_workspace, &Workspace::ranksChanged, this, [this] {
        if (!m_state.answer())
            invalidate();
    });
    connect(m_by, &QComboBox::activated, this, &PathView::invalidate);
    connect(&m_workspace, &Workspace::jobChanged, this, [this] {
        for (QCheckBox* box : {m_faster, m_noLaunchGaps, m_noPeerWaits})
            box->setChecked(false);
        m_likePeers->clear();
        offerFaster({});
    });
}

QWidget* PathView::buildWhatIf() {
    m_sentence->setObjectName("pathAnswer");
    m_sentence->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_sentence->setWordWrap(true);
    m_faster->setObjectName("pathFaster");
    m_times->setObjectName("pathTimes");
    m_times->setAccessibleName(tr("How many times as fast"));
    m_times->setRange(0.1, 1000);
    m_times->setDecimals(1);
    m_times->setSingleStep(0.5);
    m_times->setValue(2);
    m_times->setSuffix(tr("× as fast"));
    m_noLaunchGaps->setObjectName("pathNoLaunchGaps");
    m_noPeerWaits->setObjectName("pathNoPeerWaits");
    m_likePeers->setObjectName("pathLikePeers");
    auto* changes = new QHBoxLayout;
    changes->setSpacing(8);
    for (QWidget* control :
         std::initializer_list<QWidget*>{widgets::plainLabel(tr("What if"), true), m_noLaunchGaps,
                                         m_noPeerWaits, m_likePeers, m_faster, m_times})
        changes->addWidget(control);
    changes->addStretch();
    auto* box = new QWidget;
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    auto* layout = new QVBoxLayout(box);
    layout->setContentsMargins(8, 3, 8, 3);
    layout->setSpacing(2);
    layout->addWidget(m_sentence);
    layout->addLayout(changes);
    offerFaster({});

    for (QCheckBox* check : {m_faster, m_noLaunchGaps, m_noPeerWaits})
        connect(check, &QCheckBox::clicked, this, &PathView::predict);
    connect(m_likePeers, &QComboBox::activated, this, &PathView::predict);
    connect(m_times, &QDoubleSpinBox::valueChanged, this, [this] {
        m_faster->setChecked(true);
        predict();
    });
    return box;
}

void PathView::connectRows() {
    const auto goToPiece = [this](const model::Table& pieces, std::size_t row) {
        m_state.goToPiece(
            static_cast<std::size_t>(std::get<std::int64_t>(pieces.column("piece")->value(row))));
    };
    const auto goToChild = [this, goToPiece](std::size_t row) { goToPiece(childTable()->table(), row); };
    connect(childTable(), &TableWidget::rowChosen, this, goToChild);
    connect(childTable(), &TableWidget::rowActivated, this, goToChild);
    connect(m_table, &TableWidget::rowActivated, this, [this, goToPiece](std::size_t row) {
        const model::Table pieces = m_table->table().children(row);
        const model::Cell longest = m_table->table().column("max_ns")->value(row);
        for (std::size_t piece = 0; piece < pieces.rowCount; ++piece) {
            if (pieces.column("duration_ns")->value(piece) == longest)
                return goToPiece(pieces, piece);
        }
    });
    connect(m_table, &TableWidget::rowChosen, this, [this](std::size_t row) {
        const std::optional<PathAnswer>& answer = m_state.answer();
        if (m_by->currentIndex() != 0 || !answer || !answer->set || row >= answer->set->totals.size())
            return;
        offerFaster(answer->set->totals[row].name);
        predict();
    });
}

void PathView::offerFaster(const std::string& name) {
    m_fasterName = name;
    const QString text = widgets::qt(name);
    m_faster->setText(name.empty() ? tr("The chosen operator")
                                   : widgets::menuText(widgets::elidedName(fontMetrics(), text,
                                                                           11 * fontMetrics().height())));
    m_faster->setToolTip(name.empty() ? tr("Choose a row that has a name.") : widgets::toolTipText(text));
    m_faster->setEnabled(!name.empty());
    m_times->setEnabled(!name.empty());
}

void PathView::offerChanges(const analysis::path::DependencyGraph& graph) {
    const bool launches =
        std::ranges::any_of(graph.ranks(), [](const auto& rank) { return !rank->launches.empty(); });
    m_noLaunchGaps->setEnabled(launches);
    m_noLaunchGaps->setToolTip(launches ? tr("The device never has to wait for the host to launch its work.")
                                        : tr("This capture records no launches."));
    m_noPeerWaits->setEnabled(graph.knowsPeerWaits());
    m_noPeerWaits->setToolTip(
        graph.knowsPeerWaits()
            ? tr("Every collective takes only the time of its transfer.")
            : tr("This capture does not tell waiting from transfer. Open the other ranks with it."));
    const QString chosen = m_likePeers->currentText();
    m_likePeers->clear();
    m_likePeers->addItem(tr("Ranks as they are"));
    for (std::uint32_t rank = 0; rank < graph.ranks().size(); ++rank) {
        if (graph.hasPeers(rank))
            m_likePeers->addItem(
                tr("%1 like its peers").arg(widgets::shortened(widgets::qt(graph.ranks()[rank]->label), 40)),
                rank);
    }
    m_likePeers->setCurrentIndex(std::max(0, m_likePeers->findText(chosen)));
    m_likePeers->setVisible(m_likePeers->count() > 1);
}

void PathView::refresh() {
    m_state.require();
    const std::optional<PathAnswer>& answer = m_state.answer();
    const model::RankPtr rank =
        m_workspace.selection().rank ? m_workspace.selection().rank : m_workspace.firstRank();
    m_sentence->parentWidget()->setVisible(answer && answer->set);
    if (!answer || !answer->set) {
        m_task.cancel();
        return showTable(
            {}, !rank     ? whyNoRank()
                : !answer ? tr("Finding the critical path…")
                          : tr("This rank has neither kernels nor operators, so there is no critical path.") +
                                "\n\n" + widgets::qt(rank->remedy(model::Topic::Kernels)));
    }
    showTable(m_by->currentIndex() == 0 ? analysis::path::operatorTotalTable({answer->set})
                                        : analysis::path::kindTable({answer->set}),
              tr("This step has no time of its own."));
    offerChanges(*answer->set->graph);
    for (std::size_t row = 0; m_fasterName.empty() && row < answer->set->totals.size(); ++row)
        offerFaster(answer->set->totals[row].name);
    predict();
}

void PathView::predict() {
    const std::optional<PathAnswer>& answer = m_state.answer();
    if (!answer || !answer->set)
        return;
    const auto isOn = [](const QCheckBox* box) { return box->isEnabled() && box->isChecked(); };
    analysis::path::WhatIf whatIf{.noLaunchGaps = isOn(m_noLaunchGaps), .noPeerWaits = isOn(m_noPeerWaits)};
    if (isOn(m_faster))
        whatIf.scales.push_back({m_fasterName, 1 / m_times->value()});
    if (m_likePeers->currentIndex() > 0)
        whatIf.likePeers.push_back(m_likePeers->currentData().toUInt());
    m_task.cancel();
    if (whatIf.changesNothing())
        return m_sentence->setText(widgets::qt(analysis::path::pathSentence(*answer->set)));
    m_task.run(
        [set = answer->set, whatIf](const std::stop_token&) {
            return analysis::path::predictionSentence(analysis::path::predict(set, whatIf));
        },
        [this](const std::string& sentence) { m_sentence->setText(widgets::qt(sentence)); });
}

} // namespace ui
