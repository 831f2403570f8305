#include "ui/compare/baseline_switch.h"

#include "widgets/text.h"

namespace ui {

void followBaseline(Workspace& workspace, QObject* context, const std::function<void()>& changed) {
    using Seen = std::tuple<const Job*, bool, std::vector<const model::Rank*>>;
    const auto look = [&workspace, changed, seen = std::make_shared<Seen>()] {
        const JobPtr baseline = workspace.baseline();
        Seen now{baseline.get(), baseline && baseline->isLoading(), {}};
        for (const model::RankPtr& rank : baseline ? baseline->ranks() : std::vector<model::RankPtr>())
            std::get<2>(now).push_back(rank.get());
        if (std::exchange(*seen, now) != now)
            changed();
    };
    QObject::connect(&workspace, &Workspace::notesChanged, context, look);
    QObject::connect(&workspace.project(), &Project::jobsChanged, context, look);
    QObject::connect(&workspace.project(), &Project::ranksArrived, context, look);
}

QString whyNoPartner(const Workspace& workspace) {
    const JobPtr baseline = workspace.baseline();
    if (!baseline)
        return BaselineSwitch::tr(
            "This needs a baseline. Open a second profile, and choose it on the Compare page.");
    return baseline->isLoading()
               ? BaselineSwitch::tr("Reading the baseline, %1…").arg(baseline->sources.name)
               : BaselineSwitch::tr("The baseline, %1, has no open timeline that pairs with this rank.")
                     .arg(baseline->sources.name);
}

BaselineSwitch::BaselineSwitch(Workspace& workspace, const QString& id)
    : QCheckBox(tr("Difference")), m_workspace(workspace) {
    setObjectName(id);
    setChecked(true);
    hide();
    connect(this, &QCheckBox::toggled, this, &BaselineSwitch::changed);
    followBaseline(workspace, this, [this] {
        const JobPtr baseline = m_workspace.baseline();
        setVisible(baseline != nullptr);
        if (baseline)
            setToolTip(widgets::toolTipText(
                tr("Show the difference from the baseline, %1").arg(baseline->sources.name)));
        Q_EMIT changed();
    });
}

} // namespace ui
