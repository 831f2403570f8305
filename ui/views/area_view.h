// The statistics of the selected area.
#pragma once

#include "analysis/area/area_statistics.h"
#include "ui/views/table_view.h"

class QCheckBox;
class QComboBox;

namespace ui {

class AreaView final : public TableView {
    Q_OBJECT
public:
    explicit AreaView(Workspace& workspace);

private:
    void refresh() override;
    void present();

    QComboBox* m_what;
    QCheckBox* m_clip;
    QLabel* m_summary;
    std::optional<model::Area> m_area;
    analysis::AreaStatistics m_statistics;
};

} // namespace ui
