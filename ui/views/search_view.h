// The hits of the timeline's search, as a table.
#pragma once

#include "ui/views/table_view.h"

namespace ui {

class SearchView final : public TableView {
    Q_OBJECT
public:
    explicit SearchView(Workspace& workspace);

private:
    void refresh() override;

    QLabel* m_summary;
};

} // namespace ui
