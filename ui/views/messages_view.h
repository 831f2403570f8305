// What was repaired, dropped or could not be read, with file and position.
#pragma once

#include "ui/views/table_view.h"

namespace ui {

class MessagesView final : public TableView {
    Q_OBJECT
public:
    explicit MessagesView(Workspace& workspace);

private:
    void refresh() override;
};

} // namespace ui
