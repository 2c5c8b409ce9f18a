-- A foreign key still holds after its parent's key has been renamed.
CREATE TABLE Parent (id int CONSTRAINT ParentKey PRIMARY KEY, code varchar(9) CONSTRAINT ParentCode UNIQUE, twice AS id * 2);
CREATE TABLE Child (parent int CONSTRAINT ChildParent REFERENCES Parent);
EXEC sp_rename 'Parent.ParentKey', 'Renamed', 'INDEX';
GO
INSERT Child VALUES (5);
GO
-- A key's column may grow, but not become what no key can hold.
ALTER TABLE Parent ALTER COLUMN code varchar(20);
GO
ALTER TABLE Parent ALTER COLUMN code varchar(max);
GO
ALTER TABLE Parent ALTER COLUMN id int NULL;
GO
ALTER TABLE Parent ALTER COLUMN twice int;
GO
CREATE TABLE Circle (a int, b AS b + 1);
GO
CREATE TABLE Ahead (a int, b AS c + 1, c AS CAST(a AS varchar(9)));
