// The job's flags and ranges: jump to one, name it, colour it, delete it.
#pragma once

#include "ui/views/view.h"

class QLabel;
class QTreeWidget;

namespace ui {

class MarkersView final : public View {
    Q_OBJECT
public:
    explicit MarkersView(Workspace& workspace);

private:
    void addActions();
    void refresh() override;
    const model::Marker* current() const;
    void changeCurrent(const std::function<void(model::Marker&)>& change);

    QTreeWidget* m_list;
    QLabel* m_hint;
    std::vector<model::Marker> m_shown;
};

} // namespace ui
