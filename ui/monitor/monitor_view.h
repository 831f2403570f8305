// Whether training is healthy, with the curves and the heat map that show it.
#pragma once

#include "ui/monitor/monitor_answer.h"
#include "ui/monitor/monitor_pictures.h"
#include "ui/stages/stage_state.h"
#include "ui/views/page_view.h"

#include <QTimer>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace ui {

class AnswerText;

class MonitorView final : public PageView {
    Q_OBJECT
public:
    explicit MonitorView(StageState& state);

protected:
    void refresh() override;

private:
    void buildControls();
    void buildPage();
    void connectChoices();
    void greetJob();
    void fillControls(const analysis::monitor::Health& health);
    void showCurves(const analysis::monitor::HealthPtr& health);
    void showMap();
    std::vector<model::Table> exportedTables() const;

    StageState& m_state;
    QComboBox* m_scope;
    QComboBox* m_statistic;
    QComboBox* m_rank;
    QLineEdit* m_filter;
    QCheckBox* m_logarithmic;
    QCheckBox* m_follow;
    AnswerText* m_answer;
    widgets::CurveChart* m_curves;
    widgets::HeatMap* m_heat;
    QLabel* m_curvesHeading = nullptr;
    QLabel* m_heatHeading = nullptr;
    QTimer m_followTimer;
    widgets::LatestTask m_mapTask;

    std::weak_ptr<const Job> m_greeted;
    StageChoice m_choice;
    analysis::monitor::CurveQuery m_query;
    CurvePicturePtr m_picture;
    LayerMapPtr m_map;
    std::tuple<const analysis::monitor::Health*, analysis::monitor::CurveQuery, std::pair<double, double>>
        m_mapped;
};

} // namespace ui
