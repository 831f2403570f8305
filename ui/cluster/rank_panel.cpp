#include "ui/cluster/rank_panel.h"

#include "analysis/cluster/rank_ranges.h"
#include "ui/cluster/rank_choice.h"
#include "ui/views/html_page.h"
#include "ui/views/page_parts.h"
#include "widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QDockWidget>
#include <QEvent>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>

namespace ui {
namespace {

using widgets::qt;

constexpr int representativeRole = Qt::UserRole;
constexpr int classIndexRole = Qt::UserRole + 1;

QString peerFigureText(double value, model::Unit unit) {
    constexpr std::array suffixes{"", " k", " M", " G", " T"};
    if (unit != model::Unit::Number)
        return qt(model::humanText(analysis::wholeNanos(value), unit));
    std::size_t power = 0;
    for (; value >= 999.5 && power + 1 < suffixes.size(); ++power)
        value /= 1000;
    return QString::number(value, 'g', 3) + suffixes[power];
}

QIcon culpritIcon() {
    QPixmap picture(28, 28);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    widgets::drawTone(painter, widgets::Tone::Culprit, picture.rect());
    painter.end();
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

QString peerRatioText(const analysis::PeerFigure& figure) {
    if (figure.peers <= 0 || figure.own >= 1000 * figure.peers)
        return "▲";
    const double ratio = figure.own / figure.peers;
    const int percent = qRound(100 * (ratio - 1));
    return ratio >= 3     ? "×" + QString::number(ratio, 'f', ratio < 10 ? 1 : 0)
           : percent == 0 ? QString()
                          : (percent > 0 ? "+" : "−") + QString::number(std::abs(percent)) + '%';
}

} // namespace

RankPanel::RankPanel(ClusterState& state, QDockWidget* view)
    : m_state(state), m_title(widgets::plainLabel()), m_place(widgets::plainLabel({}, true)),
      m_figures(new QLabel), m_timeline(addButton(view, "showInTimeline", Qt::Key_T,
                                                  [this](int rank) { showBesidePeer(m_state, rank); })),
      m_lateness(
          addButton(view, "showLateness", Qt::Key_C, [this](int rank) { showLateness(m_state, rank); })),
      m_classes(new QListWidget) {
    setObjectName("rankPanel");
    setFixedWidth(fontMetrics().horizontalAdvance('0') * 38);
    m_title->setObjectName("viewName");
    m_place->setWordWrap(true);
    m_figures->setObjectName("peerFigures");
    m_figures->setTextFormat(Qt::RichText);
    m_figures->setWordWrap(true);
    m_figures->setAlignment(Qt::AlignTop);
    m_figures->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_figures->setToolTip(widgets::toolTipText(
        tr("For each step, against the median of its pipeline stage. The worst stretch is its work from the "
           "previous collective to the one at which it is latest, against one peer's.")));
    m_timeline->setProperty("primary", true);
    m_lateness->setProperty("primary", false);
    m_classes->setObjectName("rankClasses");
    m_classes->setWordWrap(true);
    m_classes->setIconSize({14, 14});
    m_classes->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_classes->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_classes->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QLabel* heading = nullptr;
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(0, 3, 0, 5);
    buttons->setSpacing(4);
    buttons->addWidget(m_timeline);
    buttons->addWidget(m_lateness);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(1);
    for (QLabel* label : {m_title, m_place, m_figures})
        layout->addWidget(label);
    layout->insertLayout(2, buttons);
    layout->addSpacing(6);
    layout->addWidget(underHeading(m_classes, heading), 1);
    heading->setText(tr("Ranks that behave alike"));
    m_classes->setAccessibleName(heading->text());

    const auto choose = [this](const QListWidgetItem* item) {
        if (item)
            chooseRank(m_state, item->data(representativeRole).toInt());
    };
    connect(m_classes, &QListWidget::currentItemChanged, this, choose);
    connect(m_classes, &QListWidget::itemClicked, this, choose);
    connect(m_classes, &QListWidget::itemActivated, this, [this](const QListWidgetItem* item) {
        showBesidePeer(m_state, item->data(representativeRole).toInt());
    });
}

QPushButton* RankPanel::addButton(QDockWidget* view, const char* name, Qt::Key key,
                                  const std::function<void(int)>& act) {
    auto* button = new QPushButton;
    button->setObjectName(name);
    button->setStyleSheet("padding: 2px 4px");
    auto* action = new QAction(this);
    action->setShortcut(key);
    action->setShortcutContext(Qt::WidgetShortcut);
    connect(view, &QDockWidget::visibilityChanged, action, [action](bool visible) {
        action->setShortcutContext(visible ? Qt::WindowShortcut : Qt::WidgetShortcut);
    });
    view->addAction(action);
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    connect(action, &QAction::triggered, this, [this, act] {
        const ClusterAnswer* answer = m_state.answer().get();
        if (answer && !answer->cluster->ranks.empty())
            act(answer->cluster->ranks[rankInQuestion(*answer, m_state.question().rank)].number);
    });
    return button;
}

void RankPanel::present(const std::shared_ptr<const ClusterScene>& scene) {
    const bool sameClasses = m_scene && m_scene->answer == scene->answer;
    m_scene = scene;
    const ClusterAnswer& answer = *scene->answer;
    const int number = scene->numberOf(scene->rank);
    const analysis::Straggler* straggler = analysis::stragglerAt(answer.verdict, scene->rank);
    m_title->setText((straggler ? tr("Rank %1, a straggler") : tr("Rank %1")).arg(number));
    QString place = widgets::shortened(qt(analysis::rankPlaceText(*answer.cluster, scene->rank)), 90);
    m_place->setText(place.replace(' ', QChar::Nbsp).replace(QString("·") + QChar::Nbsp, "· "));
    m_place->setHidden(m_place->text().isEmpty());
    m_timeline->setText(tr("Show in Timeline"));
    m_timeline->setToolTip(
        scene->peer
            ? tr("Pin rank %1 and rank %2 in the timeline (T)").arg(number).arg(scene->numberOf(*scene->peer))
            : tr("Pin rank %1 in the timeline (T)").arg(number));
    const bool link = straggler && straggler->cause == analysis::StragglerCause::Link;
    m_lateness->setVisible(link || (straggler && straggler->evidence));
    m_lateness->setText(link ? tr("Slow Link") : tr("Late Collective"));
    m_lateness->setToolTip(link ? tr("Show its slow link (C)")
                                : tr("Show the collective at which it is latest, on all its ranks (C)"));
    showFigures();
    const QSignalBlocker notByTheUser(m_classes);
    if (!sameClasses)
        listClasses();
    for (int row = 0; row < m_classes->count(); ++row) {
        if (std::ranges::binary_search(
                answer.classes[m_classes->item(row)->data(classIndexRole).toUInt()].ranks, scene->rank))
            m_classes->setCurrentRow(row);
    }
}

void RankPanel::showFigures() {
    const analysis::OwnWork& work = m_scene->report->work;
    const bool compared = work.stages[work.stageOf[m_scene->rank]].ranks.size() > 1 ||
                          analysis::stragglerAt(m_scene->answer->verdict, m_scene->rank);
    const auto row = [compared](const QString& name, const QStringList& cells) {
        return "<tr><td style='white-space:pre'>" + name + "</td><td align='right' style='white-space:pre'>" +
               cells.mid(0, compared ? 3 : 1).join("</td><td align='right' style='white-space:pre'>") +
               "</td></tr>";
    };
    QString html = "<table width='100%' cellspacing='0' cellpadding='0'>" +
                   row(HtmlPage::quiet(tr("A step")),
                       {HtmlPage::quiet(tr("This rank")), HtmlPage::quiet(tr("Peers")), {}});
    for (const analysis::PeerFigure& figure : m_scene->figures) {
        const auto marked = [&](const QString& text) {
            return figure.worse ? HtmlPage::coloured(text, widgets::theme().error) : text;
        };
        html +=
            row(marked(HtmlPage::escaped(qt(figure.name))),
                {marked(peerFigureText(figure.own, figure.unit)), peerFigureText(figure.peers, figure.unit),
                 figure.worse ? marked(peerRatioText(figure)) : HtmlPage::quiet(peerRatioText(figure))});
    }
    m_figures->setText(m_scene->figures.empty()
                           ? HtmlPage::quiet(tr("Its steps are missing or incomplete."))
                           : html + "</table>" +
                                 (compared ? "" : HtmlPage::quiet(tr("No other rank is in its stage."))));
}

void RankPanel::listClasses() {
    const std::vector<analysis::RankClass>& classes = m_scene->answer->classes;
    m_classes->clear();
    int slow = 0;
    for (std::size_t index = 0; index < classes.size(); ++index) {
        const analysis::RankClass& alike = classes[index];
        std::vector<int> numbers;
        numbers.reserve(alike.ranks.size());
        for (const std::uint32_t rank : alike.ranks)
            numbers.push_back(m_scene->numberOf(rank));
        const int representative = m_scene->numberOf(alike.representative);
        auto* item = new QListWidgetItem(alike.slow ? culpritIcon() : widgets::icon(widgets::Glyph::Tick),
                                         (numbers.size() > 1 ? tr("%1, like rank %2") : tr("%1: rank %2"))
                                             .arg(qt(alike.description), QString::number(representative)));
        item->setData(representativeRole, representative);
        item->setData(classIndexRole, static_cast<uint>(index));
        item->setToolTip(widgets::toolTipText(tr("Ranks: %1").arg(qt(analysis::rankRangesText(numbers)))));
        m_classes->insertItem(alike.slow ? slow++ : m_classes->count(), item);
    }
}

void RankPanel::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && m_scene)
        present(std::exchange(m_scene, nullptr));
}

} // namespace ui
