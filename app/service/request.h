#pragma once

#include "app/service/allowance.h"
#include "app/service/bodies.h"

#include <QHash>
#include <QStringList>

#include <optional>

namespace lw::service {

/// A request's parameters and content. The functions throw Failure at what is missing or malformed, and take an empty
/// value for none.
class Request {
public:
    /// The JSON body, or the part "file" of a multipart one.
    std::optional<QByteArray> content;
    bool isMultipart = false;
    /// Stands for the content for as long as a job keeps it.
    SharedShare bytes;

    /// From a query string or a form: NAME=VALUE&…
    void addEncoded(const QByteArray& parameters);
    void add(const QByteArray& name, const QByteArray& utf8);

    bool has(const char* name) const { return m_values.contains(name); }
    /// Of a parameter that may repeat. There is at least one.
    QStringList texts(const char* name) const;
    QString text(const char* name) const;
    /// False if absent.
    bool flag(const char* name) const;

    QString organization() const;
    double threshold() const;
    /// -1 if absent.
    int maxNumber() const;

    Body body(BodyKind kind) const;
    QByteArray file() const;

private:
    QHash<QByteArray, QStringList> m_values;
};

} // namespace lw::service
