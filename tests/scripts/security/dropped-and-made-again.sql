-- What is dropped takes its permissions and extended properties along, unless the drop is rolled back.
CREATE USER Ann WITHOUT LOGIN;
CREATE MESSAGE TYPE Note;
CREATE CONTRACT Talk (Note SENT BY ANY);
CREATE ROUTE Away WITH ADDRESS = 'LOCAL';
CREATE REMOTE SERVICE BINDING Tie TO SERVICE 'Far' WITH USER = Ann;
CREATE QUEUE Inbox;
CREATE TABLE Orders (id int);
CREATE TYPE Code FROM int;
EXEC ('CREATE SCHEMA Sales');
GRANT CONTROL ON MESSAGE TYPE::Note TO Ann;
GRANT CONTROL ON CONTRACT::Talk TO Ann;
GRANT CONTROL ON ROUTE::Away TO Ann;
GRANT CONTROL ON REMOTE SERVICE BINDING::Tie TO Ann;
GRANT CONTROL ON Inbox TO Ann;
GRANT CONTROL ON Orders TO Ann;
GRANT CONTROL ON TYPE::Code TO Ann;
GRANT CONTROL ON SCHEMA::Sales TO Ann;
EXEC sp_addextendedproperty 'Purpose', 'selling', 'SCHEMA', 'Sales';
GO
CREATE VIEW Remains AS SELECT
    (SELECT COUNT(*) FROM sys.database_permissions WHERE permission_name = 'CONTROL') AS permissions,
    (SELECT COUNT(*) FROM sys.extended_properties) AS properties;
GO
BEGIN TRANSACTION;
DROP CONTRACT Talk;
DROP MESSAGE TYPE Note;
DROP ROUTE Away;
DROP REMOTE SERVICE BINDING Tie;
DROP QUEUE Inbox;
DROP TABLE Orders;
DROP TYPE Code;
DROP SCHEMA Sales;
EXEC ('CREATE SCHEMA Sales');
SELECT * FROM Remains;
ROLLBACK;
SELECT * FROM Remains;
GO
-- The properties of a route and of a user go with them, and no others do.
DECLARE @turn int = 0;
EXEC sp_addextendedproperty 'Stays', 1;
WHILE @turn < 2
BEGIN
    CREATE ROUTE Brief WITH ADDRESS = 'LOCAL';
    CREATE USER Guestly WITHOUT LOGIN;
    EXEC sp_addextendedproperty 'Goes', 1, 'ROUTE', 'Brief';
    EXEC sp_addextendedproperty 'Goes', 1, 'USER', 'Guestly';
    DROP ROUTE Brief;
    DROP USER Guestly;
    SET @turn += 1;
END;
SELECT name FROM sys.extended_properties WHERE name IN ('Stays', 'Goes');
