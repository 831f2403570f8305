// The cluster view's four pictures behind their tabs, and the choices of how they look.
#pragma once

#include "ui/cluster/cluster_scene.h"

class QComboBox;
class QLabel;
class QStackedWidget;
class QTabBar;

namespace widgets {
class PipelineChart;
}

namespace ui {

class ClusterPictures final : public QWidget {
    Q_OBJECT
public:
    explicit ClusterPictures(ClusterState& state);

    ClusterLook look() const;
    // `caption` names the job, the step and the group.
    void present(const std::shared_ptr<const ClusterScene>& scene, const QString& caption);

    widgets::HeatMap* const heat;
    widgets::RankMap* const map;
    widgets::RankBars* const bars;
    widgets::PipelineChart* const pipeline;

Q_SIGNALS:
    void lookChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum Tab { Steps, Map, Bars, Stages };

    static Tab fittingTab(const ClusterAnswer& answer);
    void followInput();
    void listChoices();
    void showTab();
    QString whyNoPicture() const;

    ClusterState& m_state;
    std::shared_ptr<const ClusterScene> m_scene;
    ClusterLook m_look;
    Tab m_firstTab = Steps;
    std::optional<Tab> m_chosenTab;
    std::optional<std::uint32_t> m_heatStep; // of the cell that was last chosen
    QTabBar* m_tabs;
    QComboBox* m_by;
    QComboBox* m_metric;
    QComboBox* m_order;
    QStackedWidget* m_stack;
    QLabel* m_message;
};

} // namespace ui
