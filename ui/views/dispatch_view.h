// How long each operator's work takes on its way to the device, in one step.
#pragma once

#include "ui/views/table_view.h"

namespace ui {

class ScopeControls;

class DispatchView final : public TableView {
    Q_OBJECT
public:
    explicit DispatchView(Workspace& workspace);

private:
    void refresh() override;

    ScopeControls* m_scope;
    std::size_t m_device = 0;
};

} // namespace ui
