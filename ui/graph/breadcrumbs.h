// The boxes around the selected one, from the outermost in. Each is a link.
#pragma once

#include "ui/graph/graph_state.h"

#include <QLabel>

namespace ui {

class Breadcrumbs final : public QLabel {
    Q_OBJECT
public:
    explicit Breadcrumbs(GraphState& state);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void present();

    GraphState& m_state;
};

} // namespace ui
