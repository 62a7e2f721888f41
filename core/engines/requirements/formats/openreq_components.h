#pragma once

#include <QStringList>

namespace lw::requirements {

/// From the text of a requirement's part "Components". Joined by commas, they give the string that OpenReq compares.
inline QStringList openReqComponents(const QString& text) {
    QStringList components = text.split(R"(",")");
    for (QString& component : components) {
        component.remove(R"([")").remove(R"("])").remove(u'"');
    }
    return components;
}

} // namespace lw::requirements
