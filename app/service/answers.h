#pragma once

#include "app/service/model.h"

namespace lw::service {

/// A pair as clients get it.
struct Dependency {
    requirements::Pair pair;
    bool isAccepted = false;
};

QByteArray toJson(const QJsonObject& object);
QByteArray toJson(const Model& model, const Dependency& dependency);
/// A JSON array.
QByteArray toJson(const Model& model, std::span<const Dependency> dependencies);

/// Cuts a job's dependencies into pages as they come, so that they are never all in memory.
class Pages {
public:
    using Store = std::function<void(const QByteArray& page)>;

    Pages(const Model& model, int pageSize, int mostDependencies, Store store);

    /// From now on a page holds as many as any page can.
    void useOnePage();
    /// Throws Failure past the limit on a job.
    void add(const Dependency& dependency);
    /// Stores the rest. There is at least one page.
    void finish();

private:
    void storePage();

    const Model& m_model;
    std::size_t m_pageSize;
    int m_most;
    Store m_store;
    std::vector<Dependency> m_page;
    int m_count = 0;
};

} // namespace lw::service
