#pragma once

#include "core/base/result.h"
#include "core/base/version.h"

#include <QMap>
#include <QStringList>

#include <memory>

namespace kiln {

/// A table of a TOML file. Reading never fails: an absent or mistyped value gives the fallback,
/// and finish() then names the first mistake, or the first key that nobody asked for.
class DataTable {
public:
    static Result<DataTable> parse(const QString& text, const QString& fileName);

    bool has(const char* key) const;
    QString text(const char* key, const QString& fallback = {}) const;
    QString requiredText(const char* key) const;
    /// Text for people, in their language. packaging/translations.py lists the keys that hold such text.
    QString prose(const char* key, const QString& fallback = {}) const;
    QString requiredProse(const char* key) const;
    bool flag(const char* key, bool fallback = false) const;
    double number(const char* key, double fallback = 0) const;
    QStringList texts(const char* key, const QStringList& fallback = {}) const;
    QMap<QString, QString> textMap(const char* key) const;
    Version version(const char* key, const Version& fallback = {}) const;
    VersionRange range(const char* key, const VersionRange& fallback = {}) const;
    QList<DataTable> tables(const char* key) const;

    /// Records a mistake at this table's line.
    void complain(const QString& reason) const;
    /// The same at a key's line, or at that of the item of its list that is this text.
    void complain(const QString& reason, const char* key, const QString& item) const;
    Result<> finish() const;

private:
    struct Document;
    struct Node;
    explicit DataTable(std::shared_ptr<const Node> node) : m_node(std::move(node)) {}

    std::shared_ptr<const Node> m_node;
};

} // namespace kiln
