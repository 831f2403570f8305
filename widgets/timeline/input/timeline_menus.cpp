// The menus and questions that depend on the data, or on what is under the pointer.
#include "widgets/picker.h"
#include "widgets/text.h"
#include "widgets/timeline/input/timeline_commands.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMenu>
#include <QRegularExpression>

namespace widgets {
namespace {

// Asks again, with the complaint, until `accept` has none or the user gives up.
void askUntilValid(QWidget* parent, const QString& title, const QString& question, QString text,
                   const std::function<QString(const QString&)>& accept) {
    for (QString complaint;;) {
        bool answered = false;
        const QString label =
            "<p>" + question.toHtmlEscaped() + "</p><p><b>" + complaint.toHtmlEscaped() + "</b></p>";
        text = QInputDialog::getText(parent, title, label, QLineEdit::Normal, text, &answered);
        complaint = answered ? accept(text) : QString();
        if (complaint.isEmpty())
            return;
    }
}

void addTrackItems(const TrackNode& node, Timeline& timeline, std::vector<PickerItem>& items) {
    if (node.rank && node.kind != TrackNode::Kind::Quiet) {
        items.push_back({node.title(), {}, [&timeline, key = node.key] {
                             if (const TrackNode* found = timeline.scene().tree.find(key))
                                 timeline.goToTrack(*found);
                         }});
    }
    for (const std::shared_ptr<TrackNode>& child : node.children)
        addTrackItems(*child, timeline, items);
}

} // namespace

void TimelineCommands::findTrack() {
    std::vector<PickerItem> items;
    addTrackItems(m_timeline.scene().tree.root(), m_timeline, items);
    m_canvas->setFocus();
    showPicker(m_canvas, tr("Find a track"), std::move(items));
}

void TimelineCommands::pinMatching() {
    askUntilValid(m_canvas, tr("Pin Tracks"),
                  tr("A regular expression for \"rank / layer / track\", such as Stream [27]$"), {},
                  [this](const QString& text) {
                      const QRegularExpression pattern(text, QRegularExpression::CaseInsensitiveOption);
                      if (!pattern.isValid())
                          return tr("That is no valid regular expression: %1.").arg(pattern.errorString());
                      bool any = false;
                      m_timeline.changeTracks([&](TrackTree& tree) {
                          tree.pinWhere([&](const TrackNode& node) {
                              const bool matches = pattern.match(node.title()).hasMatch();
                              any = any || matches;
                              return matches;
                          });
                      });
                      return any ? QString() : tr("No track matches.");
                  });
}

void TimelineCommands::askOffset(const model::RankPtr& rank) {
    if (!rank) {
        std::vector<PickerItem> items;
        for (const model::RankOnAxis& on : m_timeline.scene().aligned.ranks)
            items.push_back({qt(on.rank->label), durationText(m_timeline.scene().aligned.offsetNs(on)),
                             [this, on] { askOffset(on.rank); }});
        return showPicker(m_canvas, tr("Move which rank?"), std::move(items));
    }
    model::Alignment alignment = m_timeline.alignment();
    model::Nanos& offsetNs = alignment.offsetsNs[rank->path];
    askUntilValid(m_canvas, tr("Rank Offset"),
                  tr("Offset of %1, such as 1.5 ms. A positive offset moves it left.").arg(qt(rank->label)),
                  qt(model::formatTime(offsetNs)), [&](const QString& text) {
                      const std::optional<model::Nanos> typedNs = model::parseDuration(text.toStdString());
                      if (!typedNs || std::abs(*typedNs) > model::maxDurationNs)
                          return tr("Type a number and one of ns, us, ms or s.");
                      offsetNs = *typedNs;
                      m_timeline.setAlignment(alignment);
                      return QString();
                  });
}

void TimelineCommands::fillFlows() {
    std::map<std::string, std::size_t> counts;
    for (const model::RankOnAxis& on : m_timeline.scene().aligned.ranks) {
        for (const model::FlowSet& set : on.rank->flows)
            counts[set.name] += set.bySource.size();
    }
    flows->clear();
    if (counts.empty())
        flows->addAction(tr("This Job Has No Flows"))->setEnabled(false);
    for (const auto& [name, count] : counts) {
        const QString text =
            tr("Show All %1 (%2)").arg(menuText(qt(name)), countText(static_cast<std::int64_t>(count)));
        QAction* action = flows->addAction(text, this, [this, kind = name](bool on) {
            m_timeline.decorate([&](Scene& scene) {
                if (on)
                    scene.flowKinds.insert(kind);
                else
                    scene.flowKinds.erase(kind);
            });
        });
        action->setCheckable(true);
        action->setChecked(m_timeline.scene().flowKinds.contains(name));
    }
}

void TimelineCommands::fillAlignment() {
    while (align->actions().constFirst() != m_firstFixedAlignAction)
        delete align->actions().constFirst();
    const auto addChoice = [this](const QString& text, bool checked, std::function<void()> run) {
        auto* action = new QAction(text, align);
        action->setCheckable(true);
        action->setChecked(checked);
        connect(action, &QAction::triggered, this, [action, checked, run = std::move(run)] {
            action->setChecked(checked); // a change of alignment fills the menu anew
            run();
        });
        align->insertAction(m_firstFixedAlignAction, action);
    };
    const auto alignBy = [this](model::AlignBy by, std::optional<int> step) {
        return [this, by, step] {
            m_timeline.setAlignment(
                {by, step, m_timeline.alignment().offsetsNs, m_timeline.alignment().clocks});
        };
    };
    const model::Alignment& now = m_timeline.alignment();
    const bool byStep = now.by == model::AlignBy::StepStart;
    addChoice(tr("Align by Raw Clock"), now.by == model::AlignBy::Clock, alignBy(model::AlignBy::Clock, {}));
    if (now.clocks)
        addChoice(tr("Align by the Ends of Collectives"), now.by == model::AlignBy::Collectives,
                  alignBy(model::AlignBy::Collectives, {}));
    addChoice(tr("Align by First Step Start"), byStep && !now.step, alignBy(model::AlignBy::StepStart, {}));
    const std::vector<model::RankOnAxis>& ranks = m_timeline.scene().aligned.ranks;
    if (ranks.empty() || ranks.front().rank->steps.size() < 2)
        return;
    addChoice(tr("Align by Another Step's Start…"), byStep && now.step,
              [this, alignBy, rank = ranks.front().rank] {
                  std::vector<PickerItem> items;
                  for (const model::Step& step : rank->steps)
                      items.push_back({tr("Step %1").arg(step.number), durationText(step.time.durationNs()),
                                       alignBy(model::AlignBy::StepStart, step.number)});
                  showPicker(m_canvas, tr("Align by which step?"), std::move(items));
              });
}

void TimelineCommands::fillContextMenu(QMenu& menu, QPoint point) {
    const Scene& scene = m_timeline.scene();
    const bool onMarkerRow = point.y() < scene.metrics.top() && point.x() >= scene.headerWidth;
    if (const std::optional<std::size_t> marker = onMarkerRow ? markerAt(scene, point.x()) : std::nullopt) {
        menu.addAction(tr("Delete the Marker"), this, [this, doomed = scene.markers[*marker]] {
            std::vector<model::Marker> markers = m_timeline.scene().markers;
            std::erase(markers, doomed);
            m_timeline.setMarkers(std::move(markers));
        });
    } else if (const model::SliceRef slice = sliceAt(scene, point)) {
        m_timeline.select(slice);
        fillSliceMenu(menu, slice);
    } else if (const TrackRow* row = headerAt(scene, point.y()).row; row && row->hiddenCount == 0) {
        fillTrackMenu(menu, *row->node);
    } else {
        menu.addActions(navigate->actions());
    }
}

void TimelineCommands::fillSliceMenu(QMenu& menu, const model::SliceRef& slice) {
    const QString name = qt(slice.rank->name(slice.id));
    menu.addAction(tr("Copy the Name"), this, [name] { QGuiApplication::clipboard()->setText(name); });
    menu.addAction(tr("Search for This Name"), this, [this, name] { Q_EMIT searchRequested(name); });
    menu.addSeparator();
    menu.addActions(m_sliceActions);
    menu.addSeparator();
    fillTrackMenu(*menu.addMenu(tr("Track")), *nodeOfSlice(m_timeline.scene(), *slice.rank, slice.id));
}

void TimelineCommands::fillTrackMenu(QMenu& menu, const TrackNode& node) {
    // By key, because ranks may arrive and rebuild the tree while the menu is open.
    const auto addChange = [&](const QString& text,
                               std::function<void(TrackTree&, const TrackNode&)> change) {
        return menu.addAction(text, this, [this, key = node.key, change = std::move(change)] {
            if (const TrackNode* found = m_timeline.scene().tree.find(key))
                m_timeline.changeTracks([&](TrackTree& tree) { change(tree, *found); });
        });
    };
    const TrackTree& current = m_timeline.scene().tree;
    if (node.isLeaf())
        addChange(current.choices.pinned.contains(node.key) ? tr("Unpin") : tr("Pin"), &TrackTree::togglePin);
    if (node.rank && node.kind != TrackNode::Kind::Rank)
        addChange(tr("Pin in Every Rank"), &TrackTree::pinTwins);
    addChange(tr("Hide"), &TrackTree::hide);
    addChange(tr("Move Up"), [](TrackTree& tree, const TrackNode& own) { tree.moveBy(own, -1); });
    addChange(tr("Move Down"), [](TrackTree& tree, const TrackNode& own) { tree.moveBy(own, 1); });
    if (!node.isLeaf()) {
        addChange(tr("Open Everything Inside"),
                  [](TrackTree& tree, const TrackNode& own) { tree.setOpenUnder(own, true); });
        addChange(tr("Fold Everything Inside"),
                  [](TrackTree& tree, const TrackNode& own) { tree.setOpenUnder(own, false); });
    }
    menu.addSeparator();
    const std::pair<model::CounterMode, QString> modes[] = {
        {model::CounterMode::Value, tr("Show the Value")},
        {model::CounterMode::Delta, tr("Show the Change")},
        {model::CounterMode::Rate, tr("Show the Rate")}};
    for (std::size_t i = 0; node.kind == TrackNode::Kind::Counter && i < std::size(modes); ++i) {
        QAction* action =
            addChange(modes[i].second, [mode = modes[i].first](TrackTree& tree, const TrackNode& own) {
                tree.choices.counterModes[own.keyInRank] = mode;
            });
        action->setCheckable(true);
        action->setChecked(current.counterMode(node) == modes[i].first);
    }
    if (node.rank)
        menu.addAction(tr("Type This Rank's Offset…"), this, [this, rank = node.rank] { askOffset(rank); });
}

} // namespace widgets
